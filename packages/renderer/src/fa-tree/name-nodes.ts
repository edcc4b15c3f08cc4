import { neighbourLabels, type Box } from '@fa-widget/tree';
import { boxOf } from '../drawing/frame.ts';

const FOCUSABLE = 'button, input, select, textarea, a, iframe, [tabindex]';

const named = new WeakMap<ParentNode, HTMLElement[]>();

/** What puts back the attributes that the last `semanticsLabel`s took the place of. */
const undoings = new WeakMap<ParentNode, (() => void)[]>();

function override(element: Element, name: string, value: string) {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  return () => {
    if (element.getAttribute(name) !== value) return;
    if (before === null) element.removeAttribute(name);
    else element.setAttribute(name, before);
  };
}

/** The label goes on the control that a node draws. Any other node gets a role that can be named. */
function applyLabel(node: Element) {
  const { type, children, common } = boxOf(node)!;
  const control = children.length === 0 && node.querySelector('input, select, textarea');
  const element = control || node;
  const label = override(element, 'aria-label', common.semanticsLabel!);
  if (element.matches('button, input, select, textarea, [role]')) return [label];
  const isPicture = type === 'text' || !(node.textContent.trim() || node.querySelector(FOCUSABLE));
  return [label, override(node, 'role', isPicture ? 'img' : 'group')];
}

/** Gives nodes the names that their own views cannot. */
export function nameNodes(dom: ParentNode, root: Box | undefined) {
  for (const undo of undoings.get(dom) ?? []) undo();
  nameControls(dom, root);
  const labelled = root?.declaration.target === 'web' ? dom.querySelectorAll('.node.named') : [];
  undoings.set(dom, [...labelled].flatMap(applyLabel));
}

/**
 * Names each control that is marked `data-unnamed` after the text beside it, or else by the mark's
 * value. Its own view cannot: that is not run when only a neighbour changes.
 */
function nameControls(dom: ParentNode, root: Box | undefined) {
  const controls = [...dom.querySelectorAll<HTMLElement>('[data-unnamed]')];
  for (const control of named.get(dom) ?? []) {
    if (!control.hasAttribute('data-unnamed')) control.ariaLabel = control.dataset.ownName ?? null;
  }
  named.set(dom, controls);
  if (!root || controls.length === 0) return;
  const labels = neighbourLabels(root);
  for (const control of controls) {
    const name = labels.get(boxOf(control.closest('.node')!)!) ?? control.dataset.unnamed!;
    if (control.ariaLabel !== name) control.ariaLabel = name;
  }
}
