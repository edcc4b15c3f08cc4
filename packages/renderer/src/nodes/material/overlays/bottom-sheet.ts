import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { colorCss, px } from '../../../css/values.ts';
import { drawSlot } from '../../../drawing/draw.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { followSwipe } from '../swipe.ts';
import { ModalView } from './modal-view.ts';
import { modalStyles } from './modal.styles.ts';

class BottomSheet extends ModalView<BoxOf<'bottomSheet'>> {
  protected readonly classes = 'sheet-modal';

  /** A press on content that is at its top, until its first move shows which way it goes. */
  #pressAtTop: PointerEvent | undefined;
  #isPulled = false;

  readonly #swipe = (down: PointerEvent) => {
    const path = down.composedPath() as Element[];
    const inside = path.slice(0, path.indexOf(down.currentTarget as Element) + 1);
    this.#pressAtTop = inside.some(({ scrollTop }) => scrollTop > 0) ? undefined : down;
    this.#isPulled = false;
    followSwipe(down, { axis: 'y', end: (direction) => direction > 0 && this.dismiss() });
  };

  // The browser would take a finger that pulls down for scrolling. Only Chromium can be told
  // otherwise in CSS, by `touch-action: pan-down`.
  /* eslint-disable browsers/apis -- Only Safari on a Mac lacks touch events, and it has no touch screen. */
  readonly #keepPull = (event: TouchEvent) => {
    const [press, finger] = [this.#pressAtTop, event.touches[0]];
    if (press && finger && event.touches.length === 1)
      this.#isPulled = finger.clientY - press.clientY > Math.abs(finger.clientX - press.clientX);
    this.#pressAtTop = undefined;
    if (this.#isPulled && event.cancelable) event.preventDefault();
  };

  protected surface() {
    const { box, stage } = this;
    const { height, color } = box.props;
    const [child] = box.children;
    const style =
      px('--_widest', box.detail.maxWidth) +
      px('height', height) +
      colorCss('background', color) +
      (color ? 'border-radius:0;' : '');
    return html`<div
      class="box sheet x-${child?.x ?? 'fill'} y-${child?.y ?? 'hug'}"
      .style=${style}
      role="dialog"
      aria-label=${stage.strings.bottomSheet}
      tabindex="-1"
      @pointerdown=${this.#swipe}
      @touchmove=${this.#keepPull}
    >
      ${drawSlot(box, stage)}
    </div>`;
  }
  /* eslint-enable browsers/apis */
}

export const view = stateful(BottomSheet);

export const styles = css`
  ${modalStyles}
  .sheet-modal > .modal-room {
    justify-content: end;
  }
  .sheet-modal > .modal-room > .sheet {
    --_swipe: 0px;
    justify-content: start;
    max-width: min(100%, var(--_widest));
    border-radius: var(--_dialog-radius) var(--_dialog-radius) 0 0;
    background: var(--_sheet-color);
    translate: 0 max(0px, var(--_swipe));
    animation: sheet-rise 250ms ease-out;
  }
  .sheet:not([data-swiping]) {
    transition: translate 200ms;
  }
  @keyframes sheet-rise {
    from {
      translate: 0 100%;
    }
  }
`;
