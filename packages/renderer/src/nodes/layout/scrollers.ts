import type { Box, BoxOf } from '@fa-widget/tree';
import { css, html, nothing } from 'lit';
import { insetsCss, px } from '../../css/values.ts';
import { draw, drawAll } from '../../drawing/draw.ts';
import { frame } from '../../drawing/frame.ts';
import { Simple } from '../../drawing/simple.ts';
import type { Stage } from '../../drawing/stage.ts';
import type { View } from '../../drawing/view.ts';

type ScrollerBox = BoxOf<'scroll' | 'listView' | 'gridView'>;

const isSideways = ({ props }: ScrollerBox) =>
  'scrollDirection' in props && props.scrollDirection === 'horizontal';

function scroller(box: ScrollerBox, classes: string) {
  const scrolls = (isSideways(box) ? box.x : box.y) !== 'free' && box.props.physics !== 'never';
  const style = insetsCss('padding', box.props.padding);
  return { scrolls, style, classes: `scroller ${classes}${scrolls ? ' scrolls' : ''}` };
}

/** Draws a `scroll` too, as a list of one. */
export function listView(box: BoxOf<'scroll' | 'listView'>) {
  const { props } = box;
  const flow = isSideways(box) ? 'across sideways' : 'box';
  const { scrolls, classes, style } = scroller(box, props.reverse ? `${flow} from-end` : flow);
  const gap = ('spacing' in props && props.spacing) || 0;
  const list = { gap, isIndependent: box.x === 'fill' && !isSideways(box) };
  return new Simple(box, classes, style + px('gap', gap || undefined), box.children, {
    focusable: scrolls,
    list,
  });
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
  .sideways.scrolls {
    overflow: auto hidden;
    overscroll-behavior-x: contain;
    touch-action: manipulation;
  }
  .sideways.from-end {
    flex-direction: row-reverse;
  }
  .sideways > .section > .node {
    flex-shrink: 0;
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
