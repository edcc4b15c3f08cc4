import type { BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { drawSlot } from '../../../drawing/draw.ts';
import { frame } from '../../../drawing/frame.ts';
import { stateful, StatefulView } from '../../../drawing/stateful-view.ts';
import { anchorOf, popupAt } from './anchor.ts';
import { Portal } from './portal.ts';

const LONG_PRESS_MS = 500;
const LINGER_MS = 1500;
const OFFSET_FROM_CENTRE = 24;
const ROOM_NEEDED = OFFSET_FROM_CENTRE + 32;

class Tooltip extends StatefulView<BoxOf<'tooltip'>> {
  #shown: { portal: Portal; position: string; ended: AbortController } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  #show(anchor: Element) {
    this.#hide();
    const { left, right, top, bottom, boxHeight } = anchorOf(anchor, this.stage);
    const middle = (top + bottom) / 2;
    const fitsBelow = middle + ROOM_NEEDED <= boxHeight || middle < boxHeight / 2;
    const y = fitsBelow
      ? `${middle + OFFSET_FROM_CENTRE}px`
      : `${middle - OFFSET_FROM_CENTRE}px - 100%`;
    const ended = new AbortController();
    const options = { signal: ended.signal, capture: true };
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.#hide(), options);
    this.stage.host.shadowRoot?.addEventListener('scroll', this.#hide, options);
    const position = popupAt(`${(left + right) / 2}px - 50%`, y);
    this.#shown = { portal: new Portal(this.stage, 'tooltip-portal'), position, ended };
    this.redraw();
  }

  readonly #hide = () => {
    clearTimeout(this.#timer);
    this.#shown?.portal.remove();
    this.#shown?.ended.abort();
    this.#shown = undefined;
  };

  readonly #onEnter = ({ pointerType, currentTarget }: PointerEvent) => {
    const show = () => this.#show(currentTarget as Element);
    if (pointerType !== 'touch') return show();
    this.#hide();
    this.#timer = setTimeout(show, LONG_PRESS_MS);
  };

  readonly #onLeave = ({ pointerType }: PointerEvent) => {
    if (pointerType === 'touch' && this.#shown) this.#timer = setTimeout(this.#hide, LINGER_MS);
    else this.#hide();
  };

  readonly #onFocus = ({ target, currentTarget }: FocusEvent) => {
    if ((target as Element).matches(':focus-visible')) this.#show(currentTarget as Element);
  };

  protected override disconnected() {
    this.#hide();
  }

  protected template() {
    const { box, stage } = this;
    const shown = this.#shown;
    const { message } = box.props;
    const classes = `text tooltip${stage.isDark ? ' on-dark' : ''}`;
    // prettier-ignore
    shown?.portal.draw(message ? html`<div class=${classes} role="tooltip" .style=${shown.position}>${message}</div>` : nothing);
    return html`<div
      ${frame(box, 'box')}
      role=${message ? 'group' : nothing}
      aria-label=${message || nothing}
      @pointerenter=${this.#onEnter}
      @pointerleave=${this.#onLeave}
      @focusin=${this.#onFocus}
      @focusout=${this.#hide}
    >
      ${drawSlot(box, stage)}
    </div>`;
  }
}

export const view = stateful(Tooltip);

export const styles = css`
  .tooltip-portal {
    z-index: 2;
  }
  .tooltip {
    width: fit-content;
    max-width: calc(100% - 16px);
    padding: 4px 8px;
    border-radius: 4px;
    background: #616161e6;
    color: #fff;
    font-size: 12px;
  }
  .tooltip.on-dark {
    background: #ffffffe6;
    color: #000;
  }
`;
