import { onTestFinished } from 'vitest';
import '../index.ts';

/** Draws a tree in a box of its own, which is removed when the test ends. */
export async function mountTree(tree, { width = 400, height = 300, ...properties } = {}) {
  const element = Object.assign(
    document.createElement('fa-tree'),
    { fit: 'loose', tree },
    properties,
  );
  element.style.cssText = `width:${width}px;height:${height}px`;
  const actions = [];
  const diagnostics = [];
  element.addEventListener('fa-action', ({ detail }) =>
    actions.push([detail.actionId, detail.payload]),
  );
  element.addEventListener('fa-diagnostic', ({ detail }) => diagnostics.push(detail));
  document.body.append(element);
  onTestFinished(() => element.remove());
  await element.updateComplete;

  return {
    element,
    /** Each `[actionId, payload]` sent so far. */
    actions,
    diagnostics,
    /** The element of a node, by its path without `root`, such as `.children[0]`. */
    at: (path = '') => element.elementAt(`root${path}`),
    /** A node's `[left, top, width, height]` in the box. */
    rect(path = '') {
      const origin = element.getBoundingClientRect();
      const { left, top, width, height } = element.elementAt(`root${path}`).getBoundingClientRect();
      return [left - origin.left, top - origin.top, width, height].map(
        (n) => Math.round(n * 10) / 10,
      );
    },
    async update(next) {
      element.tree = next;
      await element.updateComplete;
    },
  };
}
