import type { BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { colorCss, px } from '../../../css/values.ts';
import { drawSlot } from '../../../drawing/draw.ts';
import { stateful } from '../../../drawing/stateful-view.ts';
import { followSwipe } from '../swipe.ts';
import { ModalView } from './modal-view.ts';
import { modalStyles } from './modal.styles.ts';

function noteScroll({ currentTarget }: Event) {
  const sheet = currentTarget as HTMLElement;
  sheet.toggleAttribute('data-scrolled', sheet.scrollTop > 0);
}

class BottomSheet extends ModalView<BoxOf<'bottomSheet'>> {
  protected readonly classes = 'sheet-modal';

  readonly #swipe = (down: PointerEvent) =>
    followSwipe(down, { axis: 'y', end: (direction) => direction > 0 && this.dismiss() });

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
      @scroll=${noteScroll}
    >
      ${drawSlot(box, stage)}
    </div>`;
  }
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
  /* At the top of its content, a finger that moves down drags the sheet. */
  .sheet:not([data-scrolled]) {
    touch-action: pan-x pan-down pinch-zoom;
  }
  @keyframes sheet-rise {
    from {
      translate: 0 100%;
    }
  }
`;
