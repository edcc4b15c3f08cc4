import { TOLERATED_OVERFLOW_PX, tooWide, type Diagnostic, type PropsOf } from '@fa-widget/tree';
import { forwardAt } from '../drawing/direction.ts';
import { boxOf } from '../drawing/frame.ts';

const MOST_NODES = 2000;

/** A fault in the row of a long list would otherwise be told once for each row. */
const MOST_ROWS = 3;

/** To look into a section of a long list that is far from the view, the browser must lay it out. */
const isSkipped = ({ classList, firstElementChild }: Element) =>
  classList.contains('skips') &&
  !firstElementChild?.checkVisibility({ contentVisibilityAuto: true });

/** The first nodes below an element, the outermost first. */
function nodesIn(root: Element, enters: (element: Element) => boolean) {
  const queue = [...root.children];
  for (let index = 0; index < queue.length && queue.length < MOST_NODES; index++) {
    const element = queue[index]!;
    if (isSkipped(element) || !enters(element)) continue;
    let child = element.firstElementChild;
    for (; child && queue.length < MOST_NODES; child = child.nextElementSibling) queue.push(child);
  }
  return queue.filter((element) => boxOf(element)) as HTMLElement[];
}

/** The node that reaches furthest past the viewport's far edge. What clips itself is not entered. */
function furthest(viewport: HTMLElement) {
  const isRtl = forwardAt(viewport) < 0;
  const endOf = (element: Element) => {
    const { left, right } = element.getBoundingClientRect();
    return isRtl ? -left : right;
  };
  const edge = endOf(viewport);
  let found: { node?: HTMLElement; overflowPx: number } = { overflowPx: 0 };
  for (const node of nodesIn(
    viewport,
    (inner) => getComputedStyle(inner).overflowX === 'visible',
  )) {
    const overflowPx = endOf(node) - edge;
    if (overflowPx > found.overflowPx) found = { node, overflowPx };
  }
  return found;
}

export const measureOverflow = (viewport: HTMLElement) => ({
  overflowPx: furthest(viewport).overflowPx,
  viewportWidth: viewport.offsetWidth,
});

/** By layout and not by paint, so that a child that is moved or scaled on purpose does not count. */
function overflowOfRow(row: HTMLElement): Diagnostic[] {
  const { type, path, props } = boxOf(row)!;
  if (type !== 'row' || row.scrollWidth <= row.clientWidth) return [];
  const { spacing, padding } = props as PropsOf<'row'>;
  let needed = (padding ? padding.left + padding.right : 0) - spacing;
  for (const child of row.children) needed += ((child as HTMLElement).offsetWidth ?? 0) + spacing;
  // Each width is rounded.
  const slack = TOLERATED_OVERFLOW_PX + row.childElementCount / 2;
  return needed > row.offsetWidth + slack
    ? [{ ...tooWide(type, needed, row.offsetWidth), path }]
    : [];
}

/** The rows that are too wide or, with `mustFit` and no such row, whatever leaves the viewport. */
export function findTooWide(viewport: HTMLElement, mustFit: boolean): Diagnostic[] {
  const rows = nodesIn(viewport.parentElement!, () => true).flatMap(overflowOfRow);
  if (rows.length > 0 || !mustFit) return rows.slice(0, MOST_ROWS);
  const { node, overflowPx } = furthest(viewport);
  if (!node || overflowPx <= TOLERATED_OVERFLOW_PX) return [];
  const { type, path } = boxOf(node)!;
  return [{ ...tooWide(type, viewport.offsetWidth + overflowPx, viewport.offsetWidth), path }];
}
