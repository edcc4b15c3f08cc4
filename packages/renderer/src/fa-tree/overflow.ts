import { forwardAt } from '../drawing/direction.ts';

const MOST_NODES = 2000;

/** To look into a section of a long list that is far from the view, the browser must lay it out. */
const isSkipped = ({ classList, firstElementChild }: Element) =>
  classList.contains('skips') &&
  !firstElementChild?.checkVisibility?.({ contentVisibilityAuto: true });

/** How far the nodes reach past the far edge of the viewport. What clips itself is not entered. */
export function measureOverflow(viewport: HTMLElement) {
  const isRtl = forwardAt(viewport) < 0;
  const endOf = (element: Element) => {
    const { left, right } = element.getBoundingClientRect();
    return isRtl ? -left : right;
  };
  const edge = endOf(viewport);
  const queue = [...viewport.children];
  let reach = edge;
  for (let index = 0; index < Math.min(queue.length, MOST_NODES); index++) {
    const element = queue[index]!;
    if (isSkipped(element)) continue;
    if (element.classList.contains('node')) {
      reach = Math.max(reach, endOf(element));
    }
    if (queue.length < MOST_NODES && getComputedStyle(element).overflowX === 'visible') {
      queue.push(...Array.from(element.children).slice(0, MOST_NODES));
    }
  }
  return { overflowPx: reach - edge, viewportWidth: viewport.offsetWidth };
}
