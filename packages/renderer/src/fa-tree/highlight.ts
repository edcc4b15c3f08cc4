import { boxOf } from '../drawing/frame.ts';

/** The element of the node at `path` or, if that one is not drawn, of its nearest ancestor. */
export function elementAt(root: ParentNode, path: string): HTMLElement | undefined {
  const nodes = [...root.querySelectorAll<HTMLElement>('.node')];
  for (let wanted = path; wanted; wanted = wanted.replace(/\.?[^.]*$/, '')) {
    const found = nodes.find((element) => boxOf(element)?.path === wanted);
    if (found) return found;
  }
  return undefined;
}

/** Lays a marker over `target`, in place of any earlier one. */
export function highlight(layer: HTMLElement, target: HTMLElement | undefined) {
  layer.querySelector('.highlight')?.remove();
  if (!target) return;
  target.scrollIntoView({ block: 'nearest' });
  const origin = layer.getBoundingClientRect();
  const { left, top, width, height } = target.getBoundingClientRect();
  const marker = Object.assign(document.createElement('div'), { className: 'highlight' });
  marker.style.cssText = `left:${left - origin.left}px;top:${top - origin.top}px;width:${width}px;height:${height}px`;
  layer.append(marker);
}
