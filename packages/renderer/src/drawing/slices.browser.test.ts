import { layOut } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';
import { expect, test } from 'vitest';
import { mountTree } from '../test/mount-tree.ts';

const COUNT = 7000;
const numbers = (from, count = COUNT) => Array.from({ length: count }, (_, index) => from + index);
const treeOf = (type, values) => ({
  type,
  children: values.map((value) => ({ type: 'text', key: value, data: value })),
});
const shown = ({ element }) =>
  [...element.shadowRoot.querySelectorAll('.text')].map(({ textContent }) => Number(textContent));

async function firstSlice(tree, next) {
  tree.element.tree = next;
  await Promise.resolve();
  await Promise.resolve();
}

test.each(['listView', 'wrap', 'gridView'])(
  'a long %s is drawn in slices, in order',
  async (type) => {
    const tree = await mountTree(null);
    await firstSlice(tree, treeOf(type, numbers(0)));
    expect(shown(tree).length).toBeGreaterThan(0);
    expect(shown(tree).length).toBeLessThan(COUNT);
    await tree.element.updateComplete;
    expect(shown(tree)).toEqual(numbers(0));
  },
);

test.each(['listView', 'gridView'])('a %s that changes midway ends as the latest', async (type) => {
  const tree = await mountTree(null);
  await firstSlice(tree, treeOf(type, numbers(0)));
  const mixed = [...numbers(9000, 6000), ...numbers(0, 1200).reverse(), ...numbers(5000, 100)];
  await tree.update(treeOf(type, mixed));
  expect(shown(tree)).toEqual(mixed);
  await firstSlice(tree, treeOf(type, numbers(20_000)));
  await tree.update(treeOf('row', [1]));
  expect(shown(tree)).toEqual([1]);
});

test('a text past the limit is cut between characters, and the author is told', async () => {
  const node = { type: 'text', data: '😀'.repeat(30_000) };
  const { textContent } = (await mountTree(node)).at();
  expect(textContent).toBe(`${'😀'.repeat(24_999)}…`);
  expect(diagnose(layOut(node))).toMatchObject([{ code: 'too-long', path: 'root' }]);
});
