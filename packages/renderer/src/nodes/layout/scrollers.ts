import type { Box, BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { insetsCss } from '../../css/values.ts';
import { draw, drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import { Simple } from '../../drawing/simple.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';

function scroller(box: BoxOf<'scroll' | 'listView' | 'gridView'>, classes: string) {
  const scrolls = box.y !== 'free' && box.props.physics !== 'never';
  const style = insetsCss('padding', box.props.padding);
  return { scrolls, style, classes: `scroller ${classes}${scrolls ? ' scrolls' : ''}` };
}

/** Draws a `scroll` too, as a list of one. */
export function listView(box: BoxOf<'scroll' | 'listView'>) {
  const { scrolls, classes, style } = scroller(box, box.props.reverse ? 'box from-end' : 'box');
  const list = { gap: 0, isIndependent: box.x === 'fill' };
  return new Simple(box, classes, style, box.children, { focusable: scrolls, list });
}

const cell = (child: Box, stage: Stage) => html`<div class="box cell">${draw(child, stage)}</div>`;

export const gridView: View<'gridView'> = (box, stage) => {
  const { mainAxisSpacing, crossAxisSpacing, childAspectRatio } = box.props;
  const { scrolls, classes, style } = scroller(box, 'grid');
  const grid =
    `grid-template-columns:repeat(${box.detail.columns},minmax(0,1fr));` +
    `gap:${mainAxisSpacing}px ${crossAxisSpacing}px;--_cell-ratio:${childAspectRatio};`;
  const cells = drawAll(box.children, (child) => cell(child, stage));
  return html`<div ${frame(box, classes, style + grid)} tabindex=${scrolls ? 0 : nothing}>
    ${cells}
  </div>`;
};

export const scrollerStyles = css`
  .scroller {
    justify-content: flex-start;
    overflow: clip;
  }
  .scrolls {
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .from-end {
    flex-direction: column-reverse;
  }
  .grid {
    display: grid;
    grid-auto-rows: max-content;
    align-content: start;
  }
  .cell {
    width: 100%;
    aspect-ratio: var(--_cell-ratio);
    contain: size;
  }
  /* With no width to share out, cells take that of their content. */
  .grid.x-free > .cell {
    contain: none;
  }
`;
