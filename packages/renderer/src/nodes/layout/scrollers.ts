import type { BoxOf } from '@fa-widget/tree';
import { css } from 'lit';
import { insetsCss, px } from '../../css/values.ts';
import { acrossList, downList } from '../../drawing/sections.ts';
import { Simple } from '../../drawing/simple.ts';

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
  const list = isSideways(box)
    ? acrossList(box.children)
    : downList(box.children, gap, box.x === 'fill');
  return new Simple(box, classes, style + px('gap', gap || undefined), box.children, {
    focusable: scrolls,
    list,
  });
}

/** A section of a grid is the whole rows that hold about this many cells. */
const SECTION_CELLS = 512;

export function gridView(box: BoxOf<'gridView'>) {
  const { mainAxisSpacing: down, crossAxisSpacing: across, childAspectRatio: ratio } = box.props;
  const { columns } = box.detail;
  const { scrolls, classes, style } = scroller(box, 'grid');
  const rows = Math.ceil(SECTION_CELLS / columns);
  const rowHeight = `(100% - ${across * (columns - 1)}px) / ${columns * ratio}`;
  const grid =
    `grid-template-columns:repeat(${columns},minmax(0,1fr));gap:${down}px ${across}px;` +
    `--_cell-ratio:${ratio};--_section-height:calc(${rows} * ${rowHeight} + ${down * (rows - 1)}px);`;
  const length = box.x === 'free' ? Infinity : rows * columns;
  return new Simple(box, classes, style + grid, box.children, {
    focusable: scrolls,
    list: { length, flow: 'grid', skipsFrom: 0, cell: 'box cell' },
  });
}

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
  .grid {
    display: grid;
    grid-auto-rows: max-content;
    align-content: start;
  }
  .grid > .section {
    grid-column: 1 / -1;
    grid-template-columns: inherit;
  }
  /* Only a padding can take its height from the width. The cells overflow into it. */
  .grid > .skips {
    height: 0;
    padding-bottom: var(--_section-height);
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
