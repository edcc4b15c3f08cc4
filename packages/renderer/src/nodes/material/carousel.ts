import type { Box, BoxOf } from '@fa-widget/tree';
import { css, html } from 'lit';
import { px } from '../../css/values.ts';
import { draw, drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { followSwipe } from './swipe.ts';

/** A finger scrolls natively, but a mouse would have no way to. */
function dragToScroll(down: PointerEvent) {
  if (down.pointerType !== 'mouse') return;
  const scroller = down.currentTarget as HTMLElement;
  const start = scroller.scrollLeft;
  followSwipe(down, { axis: 'x', move: (distance) => (scroller.scrollLeft = start - distance) });
}

export function view(box: BoxOf<'carousel'>, stage: Stage) {
  if (box.children.length === 0) return html`<div ${frame(box, 'clear')}></div>`;
  const { itemExtent, shrinkExtent } = box.props;
  const style = px('--_extent', itemExtent) + px('--_least', Math.min(shrinkExtent, itemExtent));
  const item = (child: Box) =>
    html`<div class="carousel-slot">
      <div class="box carousel-item ignores-pointer">${draw(child, stage)}</div>
    </div>`;
  return html`<div
    ${frame(box, 'carousel', style)}
    role="group"
    aria-label=${stage.strings.carousel}
    tabindex="0"
    @pointerdown=${dragToScroll}
  >
    ${drawAll(box.children, item)}
  </div>`;
}

export const styles = css`
  .carousel {
    display: flex;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .carousel-slot {
    position: relative;
    flex: none;
    width: var(--_extent);
    max-width: 100%;
    view-timeline: --carousel-slot inline; /* fallback: items keep their width */
  }
  .carousel-item {
    position: absolute;
    inset: 0;
    margin: 4px;
    overflow: clip;
    border-radius: 28px;
    background: var(--_surface);
  }
  /* An item that crosses an edge keeps to the part of its slot that is in view. */
  @supports (animation-timeline: view()) {
    .carousel-item {
      animation:
        carousel-enter linear both,
        carousel-leave linear both;
      animation-timeline: --carousel-slot;
      animation-range:
        entry var(--_least) entry 100%,
        exit 0% exit calc(100% - var(--_least));
    }
  }
  @keyframes carousel-enter {
    from {
      inset-inline-end: calc(100% - var(--_least));
    }
  }
  @keyframes carousel-leave {
    to {
      inset-inline-start: calc(100% - var(--_least));
    }
  }
`;
