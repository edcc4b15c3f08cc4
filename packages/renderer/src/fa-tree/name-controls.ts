import { neighbourLabels, type Box } from '@fa-widget/tree';
import { boxOf } from '../drawing/frame.ts';

const named = new WeakMap<ParentNode, Element[]>();

/**
 * Names each control that is marked `data-unnamed` after the text beside it, or else by the mark's
 * value. Its own view cannot: that is not run when only a neighbour changes.
 */
export function nameControls(dom: ParentNode, root: Box | undefined) {
  const controls = [...dom.querySelectorAll<HTMLElement>('[data-unnamed]')];
  for (const control of named.get(dom) ?? []) {
    if (!control.hasAttribute('data-unnamed')) control.ariaLabel = null;
  }
  named.set(dom, controls);
  if (!root || controls.length === 0) return;
  const labels = neighbourLabels(root);
  for (const control of controls) {
    const name = labels.get(boxOf(control.closest('.node')!)!) ?? control.dataset.unnamed!;
    if (control.ariaLabel !== name) control.ariaLabel = name;
  }
}
