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

test('the sections of a long grid are as high as their rows, whether in view or not', async () => {
  const grid = (crossAxisCount) => ({
    ...treeOf('gridView', numbers(0, 2100)),
    crossAxisCount,
    childAspectRatio: 2,
    physics: 'always',
  });
  const tree = await mountTree(grid(3));
  const first = tree.at('.children[0]');
  for (const columns of [3, 7]) {
    await tree.update(grid(columns));
    const { width, top } = first.getBoundingClientRect();
    const last = tree.at('.children[2099]').getBoundingClientRect();
    const rowStep = (last.top - top) / (2100 / columns - 1);
    expect(rowStep).toBeCloseTo(width / 2 + 4, 1);
    expect(shown(tree)).toEqual(numbers(0, 2100));
  }
});

test.each(['column', 'row'])('a vast %s keeps its spacing across sections', async (type) => {
  const children = numbers(0, 4200).map(() => ({ type: 'sizedBox', width: 10, height: 10 }));
  const tree = await mountTree({ type, spacing: 2, children }, { fit: 'scroll' });
  const side = type === 'row' ? 'left' : 'top';
  const placeOf = (index) => tree.at(`.children[${index}]`).getBoundingClientRect()[side];
  expect(placeOf(4199) - placeOf(0)).toBe(4199 * 12);
});

test('a text past the limit is cut between characters, and the author is told', async () => {
  const node = { type: 'text', data: '😀'.repeat(30_000) };
  const { textContent } = (await mountTree(node)).at();
  expect(textContent).toBe(`${'😀'.repeat(24_999)}…`);
  expect(diagnose(layOut(node))).toMatchObject([{ code: 'too-long', path: 'root' }]);
});
