import { snackBarActions, type BoxOf } from '@fa-widget/tree';
import { css, html, nothing, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { frame } from '../../../drawing/frame.ts';
import type { Stage } from '../../../drawing/stage.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { followSwipe } from '../swipe.ts';
import { textButton } from '../text-button.ts';
import { focusedIn, isEscape, returnFocus } from './focus.ts';
import { Portal } from './portal.ts';

type SnackBox = BoxOf<'snackBar'>;

/** Outlives its node, with the props that the node had last. */
interface Snack {
  props: SnackBox['props'];
}

const MOST_WAITING = 20;
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Shows the snack bars of one tree in turn. */
class SnackQueue {
  readonly #snacks: Snack[] = [];
  #portal: Portal | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #opener: HTMLElement | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    (stage.host as ReactiveElement).addController(this);
  }

  hostConnected() {
    if (this.#snacks.length > 0) this.#show();
  }

  /** A running timer would keep a removed tree in memory. */
  hostDisconnected() {
    clearTimeout(this.#timer);
  }

  add(snack: Snack) {
    if (this.#snacks.length > MOST_WAITING) this.#snacks.splice(1, 1);
    if (this.#snacks.push(snack) === 1) this.#show();
  }

  draw() {
    const [snack] = this.#snacks;
    if (!snack) return;
    const { message, actionLabel } = snack.props;
    const act = () => {
      this.#next();
      this.#stage.send(snackBarActions(snack.props));
    };
    const bar = html`<div
      class="snack-bar"
      role="alert"
      @pointerdown=${this.#swipe}
      @focusin=${this.#noteOpener}
      @keydown=${(event: KeyboardEvent) => isEscape(event) && this.#next()}
    >
      <span class="text">${message}</span>${actionLabel ? textButton(actionLabel, act) : nothing}
    </div>`;
    this.#portal ??= new Portal(this.#stage, 'snack-portal');
    this.#portal.draw(keyed(snack, bar));
  }

  readonly #swipe = (down: PointerEvent) => {
    const [swiped] = this.#snacks;
    const end = (direction: number) => direction > 0 && this.#snacks[0] === swiped && this.#next();
    followSwipe(down, { axis: 'y', end });
  };

  readonly #noteOpener = ({ relatedTarget }: FocusEvent) => {
    const from = relatedTarget as HTMLElement | null;
    this.#opener = this.#stage.viewport().contains(from) ? from! : undefined;
  };

  get #hasFocus() {
    return this.#portal?.element.contains(focusedIn(this.#stage) ?? null);
  }

  /** Its time starts over while the user is on its action. */
  #show() {
    this.draw();
    clearTimeout(this.#timer);
    if (!this.#stage.host.isConnected) return;
    const expire = () =>
      this.#hasFocus || this.#portal?.element.querySelector('button:hover')
        ? this.#show()
        : this.#next();
    const { durationMs } = this.#snacks[0]!.props;
    this.#timer = setTimeout(expire, Math.min(durationMs, LONGEST_TIMEOUT_MS));
  }

  #next() {
    const hasFocus = this.#hasFocus;
    clearTimeout(this.#timer);
    this.#portal?.remove();
    this.#portal = undefined;
    if (hasFocus) returnFocus(this.#stage, this.#opener);
    this.#snacks.shift();
    if (this.#snacks.length > 0) this.#show();
  }
}

const queues = new WeakMap<HTMLElement, SnackQueue>();

class SnackBar extends StatefulView<SnackBox> {
  #snack!: Snack;

  protected override changed(before: SnackBox | undefined) {
    const { box, stage } = this;
    const queue = queues.get(stage.host) ?? new SnackQueue(stage);
    queues.set(stage.host, queue);
    if (!before) return queue.add((this.#snack = { props: box.props }));
    this.#snack.props = box.props;
    queue.draw();
    if (before.props.message === box.props.message) return;
    stage.report(box, {
      code: 'differs-on-fa',
      message: 'This snackBar got a new message, which Fa never shows: a snackBar opens only once.',
      fix: 'Render once without it, and then add it again.',
    });
  }

  protected template() {
    return html`<div ${frame(this.box, 'clear')}></div>`;
  }
}

export const snackBar = stateful(SnackBar);

export const snackBarStyles = css`
  .snack-bar {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    max-height: 100%;
    margin: var(--_snack-bar-margin);
    border-radius: var(--_snack-bar-radius);
    background: var(--_inverse-surface);
    color: var(--_on-inverse-surface);
    translate: 0 max(0px, var(--_swipe, 0px));
    pointer-events: auto;
    touch-action: pinch-zoom;
    animation: snack-rise 250ms ease-out;
  }
  .snack-bar > .text {
    flex: 1;
    min-width: 0;
    padding: 14px 24px;
  }
  .snack-bar > .text:not(:last-child) {
    padding-inline-end: 0;
  }
  .snack-bar > .button {
    --_primary: var(--_inverse-primary);
    max-width: 50%;
    margin: 0 12px;
    padding-inline: 24px;
  }
  @keyframes snack-rise {
    from {
      translate: 0 100%;
    }
  }
`;
