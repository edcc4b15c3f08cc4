import type { Box } from '../../layout/box.ts';
import { isObject, type WrittenObject } from '../../props/prop.ts';
import { number, text } from '../../props/scalars.ts';
import { formatter, timeOf, type ValueFormat } from '../../props/value-format.ts';
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from './limits.ts';

export type Row = WrittenObject | unknown[];

export interface WrittenColumn {
  key?: string;
  label?: string;
  align?: 'left' | 'center' | 'right' | 'start' | 'end';
  format?: ValueFormat;
  width?: number;
}

export interface Column extends WrittenColumn {
  label: string;
}

export const isNodeCell = (cell: unknown): cell is WrittenObject =>
  isObject(cell) && 'type' in cell;

const bare = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** `unitPrice` and `unit_price` as "Unit price". */
const asLabel = (key: string) =>
  key
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll('_', ' ')
    .replace(/^./, (first) => first.toUpperCase());

/** A column without a key takes the one that its label spells, or else the one in its place. */
function resolveColumns(given: WrittenColumn[], keys: string[]): Column[] {
  const byBareName = new Map(keys.map((key) => [bare(key), key]));
  const named = given.map(
    ({ key, label = '' }) => key ?? (keys.includes(label) ? label : byBareName.get(bare(label))),
  );
  const inPlace = (index: number) =>
    keys.length === given.length && !named.includes(keys[index]) ? keys[index] : undefined;
  return given.slice(0, MAX_TABLE_COLUMNS).map((column, index) => ({
    ...column,
    key: named[index] ?? inPlace(index),
    label: column.label ?? asLabel(column.key ?? ''),
  }));
}

/** A table's cells by row and column, whichever way they were written. */
export class TableData {
  readonly columns: Column[];
  readonly rows: Row[];
  /** The keys that the rows have. */
  readonly keys: string[];
  /** How many columns there are before the limit. */
  readonly columnCount: number;
  /** The cells that are nodes, by what was written for them. */
  readonly nodes = new Map<unknown, Box>();
  readonly #writers: ((value: number) => string)[] = [];
  #texts: string[][] | undefined;

  constructor(
    columns: WrittenColumn[],
    rows: Row[],
    readonly locale: string,
  ) {
    this.rows = rows.slice(0, MAX_TABLE_ROWS);
    const keys = new Set<string>();
    let longest = 0;
    for (const row of this.rows) {
      if (Array.isArray(row)) longest = Math.max(longest, row.length);
      else for (const key in row) keys.add(key);
    }
    this.keys = [...keys];
    const implied = () =>
      keys.size ? this.keys.map((key) => ({ key })) : Array.from({ length: longest }, () => ({}));
    const given = columns.length ? columns : implied();
    this.columnCount = given.length;
    this.columns = resolveColumns(given.slice(0, MAX_TABLE_COLUMNS + 1), this.keys);
  }

  /** The index of the column with this label, or else this key, or -1. */
  columnNamed(name: string): number {
    const labelled = this.columns.findIndex(({ label }) => label === name);
    return labelled >= 0 ? labelled : this.columns.findIndex(({ key }) => key === name);
  }

  cell(row: number, column: number): unknown {
    const cells = this.rows[row]!;
    if (Array.isArray(cells)) return cells[column];
    const { key } = this.columns[column]!;
    return key !== undefined && Object.hasOwn(cells, key) ? cells[key] : undefined;
  }

  /** What a cell shows, unless it is a node. */
  text(row: number, column: number): string {
    const cell = this.cell(row, column);
    if (cell == null || isNodeCell(cell)) return '';
    if (typeof cell === 'boolean') return cell ? '✓' : '✗';
    if (Array.isArray(cell)) return cell.map(text.read).join(', ');
    const { format } = this.columns[column]!;
    let value = cell;
    if (format && typeof cell === 'string') {
      value = format.style === 'date' ? timeOf(cell) : (number.read(cell) ?? NaN);
    }
    return Number.isFinite(value) ? this.#writer(column)(value as number) : text.read(cell)!;
  }

  /** Of all cells. Drawing needs only those in view, so they are written when first asked for. */
  get texts(): string[][] {
    return (this.#texts ??= this.rows.map((_, row) =>
      this.columns.map((_, column) => this.text(row, column)),
    ));
  }

  #writer(column: number) {
    return (this.#writers[column] ??= formatter(
      this.columns[column]!.format,
      this.locale,
      this.rows.every((_, row) => Number.isInteger(number.read(this.cell(row, column)) ?? 0)),
    ));
  }
}
