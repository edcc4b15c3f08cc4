import { html } from 'lit';
import type { Stage } from '../../../drawing/stage.ts';
import { focusedIn, holdFocus, isEscape, isUserIn, returnFocus } from './focus.ts';
import { Portal } from './portal.ts';

/** The open modals of each tree, the topmost last. */
const stacks = new WeakMap<HTMLElement, Modal[]>();

/** A surface that blocks the rest of its tree, holds the focus and gives it back. */
export class Modal {
  readonly #portal: Portal;
  #opener: HTMLElement | undefined;
  #surface: unknown;
  #dismiss: (() => void) | undefined;
  #holdsFocus = true;
  readonly #stage: Stage;

  constructor(stage: Stage, classes: string) {
    this.#stage = stage;
    this.#portal = new Portal(stage, `modal ${classes}`, () => {
      const takesFocus = isUserIn(stage);
      this.#opener = focusedIn(stage);
      this.#restack([...this.#stack, this]);
      if (takesFocus) this.#focus();
    });
  }

  /** `surface` is one element with a role. Without `dismiss`, the scrim and Escape leave it open. */
  draw(surface: unknown, dismiss: (() => void) | undefined) {
    this.#surface = surface;
    this.#dismiss = dismiss;
    const hadFocus = this.#hasFocus;
    this.#portal.draw(
      html`<div class="modal-room" @keydown=${this.#onKey} @focusout=${this.#onFocusOut}>
        <div class="modal-scrim" @mousedown=${this.#onScrimPress} @click=${dismiss}></div>
        ${holdFocus(surface, this.#holdsFocus)}
      </div>`,
    );
    if (hadFocus && !this.#hasFocus) this.#focus();
  }

  close() {
    const hasFocus = this.#hasFocus;
    const portal = this.#portal;
    const stack = this.#stack;
    portal.remove();
    if (!stack.includes(this)) return;
    for (const above of stack) {
      if (portal.element.contains(above.#opener ?? null)) above.#opener = this.#opener;
    }
    this.#restack(stack.filter((modal) => modal !== this));
    if (!hasFocus) return;
    returnFocus(this.#stage, this.#opener);
    const beneath = this.#stack.at(-1);
    if (beneath && !beneath.#hasFocus) beneath.#focus();
  }

  find(selector: string) {
    return this.#portal.element.querySelector<HTMLElement>(selector);
  }

  get #stack() {
    return stacks.get(this.#stage.host) ?? [];
  }

  /** Leaves only the topmost modal usable. The page round the tree is never blocked. */
  #restack(stack: Modal[]) {
    stacks.set(this.#stage.host, stack);
    this.#stage.viewport().inert = stack.length > 0;
    for (const modal of stack) modal.#portal.element.inert = modal !== stack.at(-1);
  }

  get #hasFocus() {
    const focused = focusedIn(this.#stage);
    return this.#portal.element.contains(focused ?? null) && !focused?.matches(':disabled');
  }

  #focus() {
    (this.find('[data-first-focus]') ?? this.find('[role]'))?.focus({ preventScroll: true });
  }

  #hold(holdsFocus: boolean) {
    this.#holdsFocus = holdsFocus;
    this.draw(this.#surface, this.#dismiss);
  }

  // A widget must not be able to trap the keyboard: where Escape cannot close, it lets Tab out.
  readonly #onKey = (event: KeyboardEvent) => {
    if (!isEscape(event)) return;
    if (this.#dismiss) this.#dismiss();
    else this.#hold(false);
  };

  readonly #onFocusOut = ({ relatedTarget }: FocusEvent) => {
    const hasLeft = relatedTarget && !this.#portal.element.contains(relatedTarget as Node);
    if (hasLeft && !this.#holdsFocus) this.#hold(true);
  };

  readonly #onScrimPress = (event: Event) => {
    event.preventDefault();
    this.#focus();
  };
}
