// @module-tag real-input
import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mountTree } from '../../../test/mount-tree.ts';

const table = (props) => ({ type: 'table', sortable: true, ...props });
const mount = (props) =>
  mountTree(table(props), { target: 'web', fit: 'scroll', width: 320, height: 600 });
const column = (node) =>
  [...node.querySelectorAll('.table-rows > tr > :first-child')].map(
    ({ textContent }) => textContent,
  );
const numbered = (length) => Array.from({ length }, (_, index) => [`Row ${index}`, index]);

test.each([
  [
    [10, 9, null, -1],
    ['-1', '9', '10', ''],
  ],
  [
    ['$1,299', '$799.50', '-$5', '$1.2M'],
    ['-$5', '$799.50', '$1,299', '$1.2M'],
  ],
  [
    ['1 TB', '512 GB', 'n/a', '64 GB'],
    ['64 GB', '512 GB', '1 TB', 'n/a'],
  ],
  [
    ['1.299,50 €', '2,5 €', '10 €'],
    ['2,5 €', '10 €', '1.299,50 €'],
  ],
  [
    ['Zoe', 'item 10', 'Émile', 'item 9'],
    ['Émile', 'item 9', 'item 10', 'Zoe'],
  ],
  [
    [
      { type: 'text', data: '10' },
      { type: 'text', data: '9' },
    ],
    ['9', '10'],
  ],
])('%j sorts as %j', async (cells, sorted) => {
  const { at } = await mount({ columns: ['A'], rows: cells.map((cell) => [cell]) });
  at().querySelector('.table-sort').click();
  expect(column(at())).toEqual(sorted);
});

test('the order lasts when the rows change, and a tap sends the row as it was written', async () => {
  const props = { columns: ['N'], rows: [[1], [3]], onRowTap: 'open' };
  const { at, update, actions } = await mount(props);
  await userEvent.dblClick(at().querySelector('.table-sort'));
  await update(table({ ...props, rows: [[1], [3], [2]] }));
  expect(at().querySelector('th').ariaSort).toBe('descending');
  expect(column(at())).toEqual(['3', '2', '1']);
  await userEvent.click(at().querySelector('.table-rows > tr'));
  expect(actions).toEqual([['open', { index: 1, row: [3] }]]);
});

test('a button in a cell takes its own tap', async () => {
  const rows = [['Tea', { type: 'textButton', text: 'Buy', onPressed: 'buy' }]];
  const { at, actions } = await mount({ rows, onRowTap: 'open' });
  await userEvent.click(at('.rows[0][1]'));
  expect(actions).toEqual([['buy', {}]]);
});

test('a wide table scrolls in its own box', async () => {
  const { at, rect, element } = await mount({ rows: [Array(12).fill('Something')] });
  expect(rect()[2]).toBe(320);
  expect(at().querySelector('.table-scroller').scrollWidth).toBeGreaterThan(800);
  expect(element.measureOverflow().overflowPx).toBe(0);
});

test('a long table draws the rows in view, under a header that stays', async () => {
  const { at } = await mount({ columns: ['Name', 'N'], rows: numbered(10_000) });
  const scroller = at().querySelector('.table-scroller');
  expect(column(at()).length).toBeLessThan(100);
  scroller.scrollTop = scroller.scrollHeight;
  await expect.poll(() => column(at()).at(-1)).toBe('Row 9999');
  expect(at().querySelector('th').getBoundingClientRect().top).toBe(
    scroller.getBoundingClientRect().top,
  );
  expect(at().querySelector('table').ariaRowCount).toBe('10001');
});

test('the keyboard reaches and taps a row that is not drawn yet', async () => {
  const { at, actions } = await mount({ rows: numbered(1000), onRowTap: 'open' });
  at().querySelector('.table-open').focus();
  await userEvent.keyboard('{End}{ArrowUp}{Enter}');
  expect(actions).toEqual([['open', { index: 998, row: ['Row 998', 998] }]]);
});

test('it opens in the order given, says when the user sorts, and follows a new order', async () => {
  const props = { columns: [{ key: 'n' }], rows: [{ n: 2 }, { n: 1 }, { n: 3 }], onSort: 'sort' };
  const { at, update, actions } = await mount({ ...props, sort: { column: 'n' } });
  expect(column(at())).toEqual(['1', '2', '3']);
  await userEvent.dblClick(at().querySelector('.table-sort'));
  expect(actions).toEqual([
    ['sort', { value: { column: 'N', descending: true } }],
    ['sort', { value: null }],
  ]);
  await update(table({ ...props, sort: { column: 'N', descending: true } }));
  expect(column(at())).toEqual(['3', '2', '1']);
  await update(table(props));
  expect(column(at())).toEqual(['2', '1', '3']);
});

test('long names wrap, and so stay in view on a phone', async () => {
  const { at } = await mount({ rows: [['Western Ridge Workshop', ...Array(8).fill(1000)]] });
  await expect.poll(() => at().querySelector('.table-pins')).not.toBeNull();
});
