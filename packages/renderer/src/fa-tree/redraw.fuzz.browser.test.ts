import { nodeGroups, nodeTypes } from '@fa-widget/tree';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { arbitraryPair, arbitraryTree } from '../../../tree/src/test/arbitrary-tree.ts';
import { mountTree } from '../test/mount-tree.ts';

/** These remember the render before on purpose: they animate from it, or keep the user's place. */
const REMEMBERS = /^(animatedSwitcher|animatedContainer|entrance|tabBar|datePicker|timePicker)$/;
const FORGETFUL = Object.keys(nodeTypes).filter(
  (type) => !REMEMBERS.test(type) && !(type in nodeGroups.media),
);

/** The DOM without Lit's markers, generated ids or the order of attributes. */
function outline(node) {
  if (node instanceof Text) return node.data.trim();
  if (node instanceof Comment) return '';
  const attributes = [...node.attributes]
    .filter(
      ({ name, value }) =>
        !/^(id|for|aria-(controls|labelledby|describedby))$/.test(name) &&
        (value || name !== 'style'),
    )
    .map(({ name, value }) => ` ${name}=${value.replace(/url\(#[^)]*\)|blob:\S+/g, '')}`);
  const state = node.matches('input, select, textarea') ? ` :${node.value}:${node.checked}` : '';
  return `\n<${node.localName}${attributes.sort().join('')}${state}>${[...node.childNodes].map(outline).join('')}</>`;
}

const drawn = ({ element }) => outline(element.shadowRoot.querySelector('.stage'));

test('any tree is drawn without a node failing', { timeout: 0 }, async () => {
  const { update, diagnostics } = await mountTree(undefined);
  const property = fc.asyncProperty(arbitraryTree(), async (tree) => {
    await update(tree);
    expect(diagnostics.splice(0).filter(({ code }) => code === 'draw-failed')).toEqual([]);
  });
  await fc.assert(property, fuzz(300));
});

test('drawing A and then B gives the DOM of B drawn afresh', { timeout: 0 }, async () => {
  const [reused, fresh] = [await mountTree(undefined), await mountTree(undefined)];
  const property = fc.asyncProperty(arbitraryPair(FORGETFUL), async ([a, b]) => {
    for (const tree of [undefined, a, b]) await reused.update(tree);
    for (const tree of [undefined, b]) await fresh.update(tree);
    await expect
      .poll(() => drawn(reused) === drawn(fresh), { interval: 10 })
      .toBe(true)
      .catch(() => {});
    expect(drawn(reused)).toBe(drawn(fresh));
  });
  await fc.assert(property, { ...fuzz(400), endOnFailure: true });
});
