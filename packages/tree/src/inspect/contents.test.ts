import { expect, test } from 'vitest';
import { layOut } from '../layout/lay-out.ts';
import { controlsOf, visibleTexts } from './contents.ts';

test('a text goes by its content, and names a control also as it is drawn', () => {
  const child = { type: 'text', data: 'Sort by name', style: { textTransform: 'uppercase' } };
  const { root } = layOut({ type: 'inkWell', onTap: 'sort', child });
  expect(visibleTexts(root)).toEqual(['Sort by name']);
  expect(controlsOf(root)[0].names).toEqual(['Sort by name', 'SORT BY NAME']);
});

const text = (data) => ({ type: 'text', data });

test.each([
  { type: 'listTile', leading: text('a'), title: 'b', trailing: text('c') },
  { type: 'listTile', leading: 'star', title: 'a', subtitle: 'b', trailing: text('c') },
  { type: 'dialog', title: 'a', child: text('b'), actions: [{ label: 'c' }] },
  { type: 'dialog', title: 'a', message: 'b', actions: [{ label: 'c' }] },
])('the texts of a $type come in reading order', (tree) => {
  expect(visibleTexts(layOut(tree).root)).toEqual(['a', 'b', 'c']);
});
