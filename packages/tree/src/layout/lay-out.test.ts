import { describe, expect, test } from 'vitest';
import { boxesOf, layOut, sealed, visibleTexts } from '../index.ts';

const text = { type: 'text', data: 'Hi' };
const box = (props = {}) => ({ type: 'container', ...props });
const row = (children, props = {}) => ({ type: 'row', children, ...props });
const column = (children, props = {}) => ({ type: 'column', children, ...props });

/** The box at a path, with its bounds and extents as `x y` pairs. */
function at(tree, path = '', fit = 'loose') {
  const found = boxesOf(layOut(tree, { fit }).root).findLast((box) => box.path === `root${path}`);
  const { constraints, x, y } = found;
  return { ...found, given: `${constraints.x} ${constraints.y}`, takes: `${x} ${y}` };
}

test.for([
  ['tight', 'tight tight'],
  ['loose', 'loose loose'],
  ['scroll', 'loose unbounded'],
])('the root of fit %s is %s', ([fit, given]) => {
  expect(at(text, '', fit).given).toBe(given);
});

test('rule 1: nothing is full-width for being a block, and a size is capped by the parent', () => {
  expect(at(box({ child: text })).takes).toBe('hug hug');
  expect(at(box({ width: 9999, child: text }))).toMatchObject({ x: 'hug', width: 9999 });
});

describe.for([
  'padding',
  'container',
  'card',
  'inkWell',
  'gestureDetector',
  'clipRRect',
  'opacity',
])('rule 2: %s', (type) => {
  test('hands tight constraints on', () => {
    expect(at({ type, child: text }, '.child', 'tight').given).toBe('tight tight');
  });
  test('hugs a child that hugs, and fills round one that fills', () => {
    expect(at({ type, child: text }).takes).toBe('hug hug');
    expect(at({ type, child: row([text]) }).takes).toBe('fill hug');
  });
});

describe('rule 3: a container', () => {
  test('fixes a set axis for its child', () => {
    expect(at(box({ width: 50, child: row([]) }), '.child').given).toBe('tight loose');
  });
  test('with no child fills bounded axes only', () => {
    expect(at(box()).takes).toBe('fill fill');
    expect(at(box(), '', 'scroll')).toMatchObject({ takes: 'fill free', starved: [] });
  });
  test('with an alignment fills and loosens its child', () => {
    const tree = box({ alignment: 'topLeft', child: text });
    expect(at(tree).takes).toBe('fill fill');
    expect(at(tree, '.child', 'tight').given).toBe('loose loose');
  });
  test('with an alignment makes a row hug, unless that sets mainAxisSize', () => {
    const aligned = (child) => at(box({ alignment: 'center', child }), '.child').x;
    expect(aligned(row([text]))).toBe('hug');
    expect(aligned(row([text], { mainAxisSize: 'max' }))).toBe('fill');
  });
});

test.for(['center', 'align'])('rule 4: %s fills bounded axes and loosens its child', (type) => {
  expect(at({ type, child: text }, '', 'scroll').takes).toBe('fill free');
  expect(at({ type, child: text }, '.child', 'tight').given).toBe('loose loose');
});

test('rule 5: a row or column fills its main axis and hugs across', () => {
  expect(at(row([text]))).toMatchObject({ takes: 'fill hug', detail: { cross: 'start' } });
  expect(at(column([text])).takes).toBe('hug fill');
  expect(at(column([text], { mainAxisSize: 'min' })).takes).toBe('hug hug');
  expect(at(column([text], { crossAxisAlignment: 'stretch' })).takes).toBe('fill fill');
});

test('rule 6: plain children get an unbounded main axis', () => {
  expect(at(row([text]), '.children[0]').given).toBe('unbounded loose');
  expect(at(column([text], { crossAxisAlignment: 'stretch' }), '.children[0]').given).toBe(
    'tight unbounded',
  );
  expect(at(column([column([text])]), '.children[0]').y).toBe('free');
  expect(at(column([row([text])])).x).toBe('fill');
  expect(at(row([column([text])])).y).toBe('fill');
});

test('rule 7: expanded is forced to its share, flexible is not, and only as direct children', () => {
  const flex = (type) => ({ type, child: text });
  expect(at(row([flex('expanded')]), '.children[0].child').given).toBe('tight loose');
  expect(at(row([flex('flexible')]), '.children[0].child').given).toBe('loose loose');
  const wrapped = row([{ type: 'padding', child: flex('expanded') }]);
  expect(at(wrapped, '.children[0].child').detail.axis).toBeUndefined();
});

describe('rule 8: with no bound, the content gives the size', () => {
  const scrolled = (child) => ({ type: 'scroll', child });
  test.for([
    ['expanded', scrolled(column([{ type: 'expanded', child: text }])), '.child.children[0]'],
    ['stretch', column([row([text], { crossAxisAlignment: 'stretch' })]), '.children[0]'],
    ['fill', scrolled({ type: 'fill' }), '.child'],
  ])('%s', ([, tree, path]) => {
    expect(at(tree, path)).toMatchObject({ y: 'free', starved: ['y'] });
  });

  test("but a chat tile's root that needs a height gets the tile's", () => {
    const layout = layOut(column([{ type: 'expanded', child: text }]), { fit: 'scroll' });
    expect(layout).toMatchObject({ borrowsHeight: true, root: { y: 'fill' } });
    expect(layOut(column([text]), { fit: 'scroll' }).borrowsHeight).toBe(false);
  });
});

describe('rule 9: under a tight parent', () => {
  test.for(['container', 'animatedContainer', 'sizedBox', 'row', 'column', 'stack', 'wrap'])(
    'a %s with a size is loosened on both axes',
    (type) => {
      expect(at({ type, height: 20 }, '', 'tight')).toMatchObject({
        given: 'loose loose',
        height: 20,
      });
      expect(at({ type }, '', 'tight').given).toBe('tight tight');
    },
  );
  test("'100%' loosens a container but not a row", () => {
    expect(at(box({ width: '100%', child: text }), '', 'tight').takes).toBe('hug hug');
    expect(at(row([text], { width: '100%' }), '', 'tight').takes).toBe('fill fill');
  });
  test('a height-only box hugs its child, and fills without one', () => {
    const stretched = (child) => at({ type: 'listView', children: [child] }, '.children[0]').x;
    expect(stretched(box({ height: 20, child: text }))).toBe('hug');
    expect(stretched(box({ height: 20 }))).toBe('fill');
  });
});

test('rule 10: a stack is as large as its unpinned children, and fills with none', () => {
  const stack = (...children) => ({ type: 'stack', children });
  const pinned = { ...box(), positioned: { left: 0, right: 0, top: 0 } };
  expect(at(stack(text, pinned)).takes).toBe('hug hug');
  expect(at(stack(pinned)).takes).toBe('fill fill');
  expect(at(stack(text), '.children[0]', 'tight').given).toBe('loose loose');
  expect(at(stack(pinned), '.children[0]').given).toBe('tight unbounded');
});

test('rule 11: a child wider than its row keeps its width', () => {
  expect(at(row([box({ width: 900 })]), '.children[0]')).toMatchObject({ x: 'free', width: 900 });
});

test('rule 12: scrollers give an unbounded height, and text hugs', () => {
  expect(at({ type: 'scroll', child: text }, '.child')).toMatchObject({
    given: 'loose unbounded',
    takes: 'hug free',
  });
  expect(at({ type: 'listView', children: [text] }, '.children[0]').given).toBe('tight unbounded');
});

test('adaptive chooses by the width that its parent offers', () => {
  const said = (data) => ({ type: 'text', data });
  const adaptive = { type: 'adaptive', compact: said('S'), medium: said('M'), expanded: said('L') };
  const shown = (tree, width) => visibleTexts(layOut(tree, { width }).root);
  expect([599, 600, 840].flatMap((width) => shown(adaptive, width))).toEqual(['S', 'M', 'L']);
  expect(shown({ type: 'padding', padding: 10, child: adaptive }, 610)).toEqual(['S']);
  expect(shown(row([adaptive]), 300)).toEqual(['L']);
});

test('a later layout reuses the boxes of what did not change', () => {
  const tree = (data) => column([row([text]), { type: 'text', data }]);
  const first = layOut(tree('a'));
  const second = layOut(tree('b'), {}, first);
  expect(second.root.children[0]).toBe(first.root.children[0]);
  expect(second.root.children[1].props.data).toBe('b');
});

test('a tree that holds itself is cut off', () => {
  const loop = box();
  loop.child = loop;
  expect(boxesOf(layOut(loop).root).length).toBeLessThan(1100);
});

test('what a sealed tree shares with the next is not read again, unlike a tree that may change', () => {
  const textsOfSecond = (give) => {
    let reads = 0;
    const shared = Object.defineProperty({ type: 'text' }, 'data', {
      enumerable: true,
      get: () => `Read ${++reads}`,
    });
    const treeWith = (data) => give({ type: 'column', children: [shared, { type: 'text', data }] });
    return visibleTexts(layOut(treeWith('b'), {}, layOut(treeWith('a'))).root);
  };
  expect(textsOfSecond(sealed)).toEqual(['Read 1', 'b']);
  expect(textsOfSecond((tree) => tree)).toEqual(['Read 2', 'b']);
});
