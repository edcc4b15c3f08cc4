import { expect, test } from 'vitest';
import { diagnose } from '../../diagnostics/index.ts';
import { controlsOf, layOut, visibleTexts } from '../../index.ts';

const laidOut = (props, locale) => layOut({ type: 'table', ...props }, { target: 'web', locale });
const texts = (props, locale) => visibleTexts(laidOut(props, locale).root);
const messages = (props) => diagnose(laidOut(props)).map(({ message }) => message);

test('a column finds its cells by key, by its label, or by its place', () => {
  const rows = [{ name: 'Tea', unitPrice: 3, qty: 2 }];
  const columns = [{ key: 'name', label: 'Item' }, 'Unit price ($)', 'Amount'];
  expect(texts({ columns, rows })).toEqual(['Item', 'Unit price ($)', 'Amount', 'Tea', '3', '2']);
  expect(messages({ columns, rows })).toEqual([]);
  expect(texts({ rows })).toEqual(['Name', 'Unit price', 'Qty', 'Tea', '3', '2']);
});

test.each([
  [undefined, [2024, 12345.678, 0.00012345, true], ['2024', '12,345.68', '0.0001235', '✓']],
  ['USD', [1299, -5], ['$1,299', '-$5']],
  ['USD', [3, '4.5', 'Free'], ['$3.00', '$4.50', 'Free']],
  ['percent', [0.256], ['25.6%']],
  ['compact', [1_250_000], ['1.25M']],
  ['plain', [1234567], ['1234567']],
  ['date', ['2026-03-01', 'Soon'], ['Mar 1, 2026', 'Soon']],
  [{ decimals: 1, suffix: ' kg' }, [2, -0.01], ['2.0 kg', '0.0 kg']],
  [{ prefix: '$' }, [-2], ['-$2']],
])('the format %j writes %j as %j', (format, cells, written) => {
  expect(texts({ columns: [{ format }], rows: cells.map((cell) => [cell]) })).toEqual(written);
});

test('numbers follow the locale', () => {
  expect(texts({ rows: [[12345.5]] }, 'de')).toEqual(['12.345,5']);
});

test('a node in a cell is read in its place, and checked under its own path', () => {
  const rows = [['A', { type: 'text', data: 'B', colour: 'red' }, 'C'], ['D']];
  expect(texts({ rows })).toEqual(['A', 'B', 'C', 'D']);
  expect(diagnose(laidOut({ rows })).map(({ path }) => path)).toEqual(['root.rows[0][1]']);
});

test('a row goes by any of its cells, and sends itself', () => {
  const rows = [{ id: 7, name: 'Tea' }];
  const [control] = controlsOf(laidOut({ rows, onRowTap: 'open' }).root);
  expect(control).toMatchObject({
    names: ['7', 'Tea'],
    actions: [{ actionId: 'open', payload: { index: 0, row: rows[0] } }],
  });
});

test('cells that cannot be shown are told', () => {
  expect(messages({ columns: [{ key: 'nme' }], rows: [{ name: 'A', id: 1 }] })).toEqual([
    'No row of this table has a key for the column "nme", so it is empty.',
  ]);
  expect(messages({ columns: ['A'], rows: [[1, 2]] })).toEqual([
    'A row of this table has more cells than there are columns. The rest are not drawn.',
  ]);
  expect(messages({ rows: [{ owner: { name: 'A' } }] })).toEqual([
    'A cell in the column "Owner" is an object without a type.',
  ]);
});
