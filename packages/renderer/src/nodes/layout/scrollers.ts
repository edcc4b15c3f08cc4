import type { Box, BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { insetsCss } from '../../css/values.ts';
import { draw, drawAll, drawSlot } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';

function scroller(
  box: BoxOf<'scroll' | 'listView' | 'gridView'>,
  classes: string,
  content: unknown,
  style = '',
) {
  const scrolls = box.y !== 'free' && box.props.physics !== 'never';
  const allClasses = `scroller ${classes}${scrolls ? ' scrolls' : ''}`;
  return html`<div
    ${frame(box, allClasses, insetsCss('padding', box.props.padding) + style)}
    tabindex=${scrolls ? 0 : nothing}
  >
    ${content}
  </div>`;
}

export const scroll: View<'scroll'> = (box, stage) =>
  scroller(box, box.props.reverse ? 'box from-end' : 'box', drawSlot(box, stage));

export const listView: View<'listView'> = (box, stage) =>
  scroller(box, box.props.reverse ? 'box from-end' : 'box', drawAll(box.children, stage));

const cell = (child: Box, stage: Stage) => html`<div class="box cell">${draw(child, stage)}</div>`;

export const gridView: View<'gridView'> = (box, stage) => {
  const { mainAxisSpacing, crossAxisSpacing, childAspectRatio } = box.props;
  const style =
    `grid-template-columns:repeat(${box.detail.columns},minmax(0,1fr));` +
    `gap:${mainAxisSpacing}px ${crossAxisSpacing}px;--_cell-ratio:${childAspectRatio};`;
  const cells = drawAll(box.children, stage, (child) => cell(child, stage));
  return scroller(box, 'grid', cells, style);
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
