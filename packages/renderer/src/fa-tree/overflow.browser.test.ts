import { layOut } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';
import { expect, test } from 'vitest';
import { mountTree } from '../test/mount-tree.ts';

const inRow = (...children) => ({ type: 'column', children: [null, { type: 'row', children }] });
const long = { type: 'text', data: 'word '.repeat(40) };
const block = (width, more) => ({ type: 'container', width, height: 9, color: 'red', ...more });

async function measured(tree, fit) {
  const { element, diagnostics } = await mountTree(tree, { fit });
  element.checkWidths();
  return diagnostics;
}

test.each(['tight', 'scroll'])('with the fit %s, a row that is too wide is found', async (fit) => {
  expect(await measured(inRow(long), fit)).toMatchObject([
    { code: 'too-wide', path: 'root.children[1]' },
  ]);
  expect(await measured(inRow({ type: 'expanded', child: long }), fit)).toEqual([]);
});

test('a child that is moved out counts only in a chat tile, where the agent is told of it', async () => {
  const tree = inRow(block(100, { offsetX: 350 }));
  expect(await measured(tree, 'tight')).toEqual([]);
  expect(await measured(tree, 'scroll')).toMatchObject([{ path: 'root.children[1].children[0]' }]);
});

test('written widths give the same finding without a browser', async () => {
  const reckoned = (tree) => diagnose(layOut(tree, { width: 400 }));
  const tree = inRow(block(250), block(250));
  expect(reckoned(tree)).toHaveLength(1);
  expect(reckoned(tree)).toEqual(await measured(tree, 'tight'));
  expect(reckoned(inRow(block(250), { type: 'flexible', child: block(250) }))).toEqual([]);
});
