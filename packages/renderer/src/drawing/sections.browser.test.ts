import { expect, test } from 'vitest';
import { mountTree } from '../test/mount-tree.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
const row = (label, more) => ({
  type: 'row',
  children: [
    { type: 'text', data: `Row ${label}` },
    { type: 'button', text: 'Add' },
  ],
  ...more,
});
const column = (children, more) => ({ type: 'column', children, ...more });
const mountList = (tree) => mountTree(tree, { fit: 'scroll' });
const isRendered = (element) => element.checkVisibility({ contentVisibilityAuto: true });

test('rows far from the view are skipped, yet take their place and can be found and focused', async () => {
  const { element, at, rect } = await mountList(
    column(
      range(500).map((n) => row(n)),
      { spacing: 2 },
    ),
  );
  const far = at('.children[300].children[1]');
  await expect.poll(() => isRendered(at('.children[5]'))).toBe(true);
  expect(isRendered(far)).toBe(false);
  expect(rect('.children[300]')).toEqual([0, 300 * 50, rect()[2], 48]);
  expect(rect()[3]).toBe(500 * 50 - 2);
  expect(window.find('Row 200')).toBe(true);
  far.focus();
  expect(element.shadowRoot.activeElement).toBe(far);
  await expect.poll(() => isRendered(far)).toBe(true);
});

test('a row that is moved far from its place is never skipped', async () => {
  const rows = range(500).map((n) => row(n, n === 300 && { offsetY: -300 * 48 }));
  const { at } = await mountList(column(rows));
  expect(isRendered(at('.children[300]'))).toBe(true);
});

test('a long column still hugs its widest child, and shares out its free space', async () => {
  const boxes = range(100).map((n) => ({ type: 'sizedBox', width: n === 70 ? 90 : 10, height: 1 }));
  const { rect, update } = await mountTree(column(boxes, { crossAxisAlignment: 'end' }));
  expect(rect()[2]).toBe(90);
  expect(rect('.children[99]')).toEqual([235, 99, 10, 1]);
  await update(column(boxes.with(50, { type: 'spacer' }), { width: 200 }));
  expect(rect('.children[99]')[1]).toBe(299);
});

test('a reversed list starts at the bottom, and goes up in order', async () => {
  const children = range(100).map((n) => row(n));
  const { rect } = await mountTree({ type: 'listView', reverse: true, children });
  for (const n of [0, 31, 32, 33, 99]) expect(rect(`.children[${n}]`)[1]).toBe(252 - n * 48);
});
