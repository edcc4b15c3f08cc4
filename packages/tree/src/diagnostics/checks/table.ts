import type { BoxOf } from '../../nodes/box-of.ts';
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '../../nodes/graphics/limits.ts';
import { isNodeCell } from '../../nodes/graphics/table-data.ts';
import { isObject } from '../../props/prop.ts';
import { didYouMean } from '../did-you-mean.ts';
import { quote } from '../phrases.ts';
import type { Problem } from './node-checks.ts';
import { tooMuch, unusable } from './problems.ts';

const MOST_KEYS_LISTED = 12;

export function* checkTable({ props, written, detail: data }: BoxOf<'table'>): Generator<Problem> {
  const { rows, columns, keys, columnCount } = data;
  if (written.rows == null && written.data == null) {
    yield unusable('This table has no rows.', 'Give it rows, or [] while there are none.');
  }
  if (props.rows.length > rows.length) {
    yield tooMuch(
      `This table has ${props.rows.length} rows, and draws the first ${MAX_TABLE_ROWS}.`,
      'Filter the rows, or show a page at a time.',
    );
  }
  if (columnCount > columns.length) {
    yield tooMuch(
      `This table has ${columnCount} columns, and draws the first ${MAX_TABLE_COLUMNS}.`,
      'Leave some out, or swap rows and columns.',
    );
  }
  if (rows.some((row) => Array.isArray(row) && row.length > columnCount)) {
    yield unusable(
      'A row of this table has more cells than there are columns. The rest are not drawn.',
      'Add a column for each cell.',
    );
  }
  for (const [index, { key, label }] of columns.entries()) {
    if (keys.length > 0 && (key === undefined || !keys.includes(key))) {
      const likely = didYouMean(key ?? label, keys);
      yield unusable(
        `No row of this table has a key for the column ${quote(key ?? label)}, so it is empty.`,
        likely
          ? `Did you mean key: ${quote(likely)}?`
          : `Write it as {key, label}, with one of ${keys.slice(0, MOST_KEYS_LISTED).map(quote).join(', ')}.`,
      );
    }
    const isNoCell = (cell: unknown) => isObject(cell) && !isNodeCell(cell);
    if (rows.some((_, row) => isNoCell(data.cell(row, index)))) {
      yield unusable(
        `A cell in the column ${quote(label)} is an object without a type.`,
        'Write a string, a number or a node.',
      );
    }
  }
}
