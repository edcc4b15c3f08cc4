import type { Stage } from '../../../drawing/stage.ts';

/** Where an element is in the tree's box, and how large that box is. */
export function anchorOf(element: Element, stage: Stage) {
  const layer = stage.overlayLayer();
  const origin = layer.getBoundingClientRect();
  const zoom = origin.width / layer.offsetWidth || 1;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return {
    left: (left - origin.left) / zoom,
    right: (right - origin.left) / zoom,
    top: (top - origin.top) / zoom,
    bottom: (bottom - origin.top) / zoom,
    boxWidth: layer.offsetWidth,
    boxHeight: layer.offsetHeight,
  };
}

const within = (wanted: string, length: string) => `clamp(8px, ${wanted}, ${length} - 100% - 8px)`;

/** Moves a popup from its portal's corner to `x` and `y`, but not out of the box. 100% is its own size. */
export const popupAt = (x: string, y: string) =>
  `translate:${within(x, '100cqw')} ${within(y, '100cqh')};`;
