// @module-tag real-input
import { expect, test } from 'vitest';
import { mountTree } from '../../test/mount-tree.ts';
import { mouse } from '../../test/mouse.ts';

const box = (width, height, props = {}) => ({
  type: 'container',
  color: 'red',
  width,
  height,
  ...props,
});
const row = (children, props = {}) => ({ type: 'row', children, ...props });
const column = (children, props = {}) => ({ type: 'column', children, ...props });
const expanded = (child, flex) => ({ type: 'expanded', child, flex });
const words = { type: 'text', data: 'word '.repeat(40) };
const FIRST = '.children[0]';
const SECOND = '.children[1]';

// Each tree is centred, with loose constraints, in a box of 400 × 300.
test.for([
  ['a size is capped by the parent', box(900, 20), '', [0, 140, 400, 20]],
  [
    'a size includes padding and border',
    box(100, 50, { padding: 10, decoration: { borderColor: 'red', borderWidth: 5 }, child: box() }),
    '.child',
    [165, 140, 70, 20],
  ],
  [
    'margins do not collapse',
    column([box(10, 10, { margin: 10 }), box(10, 10, { margin: 10 })]),
    SECOND,
    [195, 40, 10, 10],
  ],
  [
    'a margin comes out of the space to fill',
    box(undefined, undefined, { margin: [10, 20, 30, 40] }),
    '',
    [10, 20, 360, 240],
  ],
  ['an empty container has no height in a column', column([box()]), FIRST, [0, 0, 400, 0]],
  [
    'alignment places the child',
    box(undefined, undefined, { alignment: 'bottomRight', child: box(10, 10) }),
    '.child',
    [390, 290, 10, 10],
  ],
  [
    'center hugs an unbounded axis',
    column([{ type: 'center', child: box(10, 10) }]),
    FIRST,
    [0, 0, 400, 10],
  ],
  ['a row aligns to the top', row([box(10, 100), box(10, 10)]), SECOND, [10, 100, 10, 10]],
  [
    'spacing adds to alignment',
    row([box(10, 10), box(10, 10)], { spacing: 20, mainAxisAlignment: 'center' }),
    SECOND,
    [210, 145, 10, 10],
  ],
  ['a row widens the column round it', column([row([box(10, 10)])]), '', [0, 0, 400, 300]],
  [
    'flex shares what is left from zero',
    row([box(100, 10), expanded(box(undefined, 10), 2), expanded(box(undefined, 10))]),
    SECOND,
    [100, 145, 200, 10],
  ],
  [
    'a spacer takes the rest of a column',
    column([{ type: 'spacer' }, box(10, 10)]),
    SECOND,
    [195, 290, 10, 10],
  ],
  [
    'flexible hugs its child',
    row([{ type: 'flexible', child: box(30, 10) }, box(10, 10)]),
    SECOND,
    [30, 145, 10, 10],
  ],
  [
    'flexible is capped by its share',
    row([{ type: 'flexible', child: box(900, 10) }, box(100, 10)]),
    `${FIRST}.child`,
    [0, 145, 300, 10],
  ],
  [
    'a sized box is centred in a tight slot',
    row([expanded(box(20, 10))]),
    `${FIRST}.child`,
    [190, 145, 20, 10],
  ],
  [
    'a stack centres its children',
    { type: 'stack', children: [box(100, 100), box(20, 20)] },
    SECOND,
    [190, 140, 20, 20],
  ],
  [
    'a pin with both edges is tight',
    {
      type: 'stack',
      children: [
        box(100, 100),
        { type: 'fill', positioned: { left: 10, right: 20, top: 0, bottom: 50 } },
      ],
    },
    SECOND,
    [160, 100, 70, 50],
  ],
  [
    'overflow spills past the end even when centred',
    row([box(300, 10), box(300, 10)], { mainAxisAlignment: 'center' }),
    SECOND,
    [300, 145, 300, 10],
  ],
  ['a scroll hugs up to the limit', { type: 'scroll', child: box(50, 900) }, '', [175, 0, 50, 300]],
  [
    'a list stretches its items',
    { type: 'listView', children: [box(undefined, 40)] },
    FIRST,
    [0, 130, 400, 40],
  ],
  [
    'a reversed list starts at the bottom',
    { type: 'listView', reverse: true, shrinkWrap: false, children: [box(undefined, 40)] },
    FIRST,
    [0, 260, 400, 40],
  ],
  [
    'a cell follows the ratio',
    { type: 'gridView', crossAxisSpacing: 0, childAspectRatio: 2, children: [box(), box()] },
    SECOND,
    [200, 100, 200, 100],
  ],
  [
    'a wrap starts a new row',
    { type: 'wrap', children: [box(300, 10), box(300, 10)], width: 400 },
    SECOND,
    [0, 152, 300, 10],
  ],
  [
    'a wide ratio takes the width',
    { type: 'aspectRatio', aspectRatio: 4, child: box() },
    '.child',
    [0, 100, 400, 100],
  ],
  [
    'a tall ratio takes the height',
    { type: 'aspectRatio', aspectRatio: 0.5, child: box() },
    '.child',
    [125, 0, 150, 300],
  ],
  [
    'a ratio in a column follows the width',
    column([{ type: 'aspectRatio', aspectRatio: 4, child: box() }]),
    FIRST,
    [0, 0, 400, 100],
  ],
  [
    'a ratio in a row follows the height',
    row([{ type: 'aspectRatio', aspectRatio: 0.5, child: box() }]),
    FIRST,
    [0, 0, 150, 300],
  ],
  ['a divider has no width in a row', row([{ type: 'divider' }]), FIRST, [0, 142, 0, 16]],
  [
    'effects move what is painted',
    row([box(10, 10, { offsetX: 5, scale: 2 })]),
    FIRST,
    [0, 140, 20, 20],
  ],
])('%s', async ([, tree, path, rect]) => {
  expect((await mountTree(tree)).rect(path)).toEqual(rect);
});

test('text wraps in a column or an expanded, but not in a row', async () => {
  const height = async (tree) => (await mountTree(tree)).rect(FIRST)[3];
  expect(await height(row([words]))).toBe(20);
  expect(await height(column([words]))).toBeGreaterThan(20);
  expect(await height(row([expanded(words)]))).toBeGreaterThan(20);
});

test('a list in an expanded scrolls under the wheel, and keeps its offset over a render', async () => {
  const tree = (color) =>
    column([
      box(10, 100),
      expanded({ type: 'listView', children: [box(undefined, 900, { color })] }),
    ]);
  const { at, rect, update } = await mountTree(tree('red'));
  const list = at(`${SECOND}.child`);
  expect(rect(`${SECOND}.child`)).toEqual([0, 100, 400, 200]);
  await mouse.move(list, 50, 50);
  await mouse.wheel(0, 120);
  await expect.poll(() => list.scrollTop).toBe(120);
  await update(tree('blue'));
  expect(at(`${SECOND}.child`).scrollTop).toBe(120);
});

test('adaptive follows the width of the element', async () => {
  const said = (data) => ({ type: 'text', data });
  const { element, at } = await mountTree({
    type: 'adaptive',
    compact: said('S'),
    medium: said('M'),
  });
  expect(at().textContent.trim()).toBe('S');
  element.style.width = '700px';
  await expect.poll(() => at().textContent.trim()).toBe('M');
});

test('a chat tile scrolls a root that is taller than it', async () => {
  const { at, rect } = await mountTree(column([box(10, 900)]), { fit: 'scroll' });
  expect(rect()[3]).toBe(900);
  expect(at().parentElement.scrollHeight).toBe(900);
});
