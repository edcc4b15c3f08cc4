import { declareNode } from '../../declare-node.ts';
import type { Control } from '../../inspect/control.ts';
import type { Constraints } from '../../layout/constraints.ts';
import { either, list, shape } from '../../props/composites.ts';
import { actionsFor, event } from '../../props/events.ts';
import { isObject, prop } from '../../props/prop.ts';
import { choice, length, looseBoolean, object, text } from '../../props/scalars.ts';
import { nodeObject } from '../../props/slots.ts';
import { valueFormat } from '../../props/value-format.ts';
import { isNodeCell, TableData, type Row, type WrittenColumn } from './table-data.ts';

const column = either(
  shape({
    key: text.or('field').doc('Of the cell in a row that is an object.'),
    label: text.or('title', 'header'),
    align: choice('left', 'center', 'right', 'start', 'end').doc('Numbers are at the end.'),
    format: valueFormat,
    width: length.doc('The least that it takes.'),
  }),
  text,
).map((read): WrittenColumn => (typeof read === 'string' ? { label: read } : read));

const cell = either(nodeObject, text, looseBoolean);

// A row is kept as it was written: it is the payload of a tap.
const row = prop(either(object, list(cell)).kind, (value) =>
  isObject(value) || Array.isArray(value) ? (value as Row) : undefined,
);

const IN_A_CELL: Constraints = { x: 'loose', y: 'unbounded', maxWidth: 280 };

export const rowTapActions = (onRowTap: string | undefined, { rows }: TableData, index: number) =>
  actionsFor(onRowTap, { index, row: rows[index] });

const sort = shape({
  column: text.default('').doc('Its label or key.'),
  descending: looseBoolean.default(false),
});
export type TableSort = NonNullable<typeof sort.fallback>;

/** A tap on a heading sorts upwards, then downwards, then not at all. */
export function sortAfterTap(before: TableSort | undefined, column: string): TableSort | undefined {
  if (before?.column !== column) return { column, descending: false };
  return before.descending ? undefined : { column, descending: true };
}

export const sortActions = (onSort: string | undefined, value: TableSort | undefined) =>
  actionsFor(onSort, { value: value ?? null });

export const table = declareNode({
  webOnly: true,
  props: {
    columns: list(column.default(''))
      .or('headers')
      .default([])
      .doc("Labels or objects. By default the rows' keys."),
    rows: list(row).or('data').default([]).doc('Objects or arrays. A cell is a value or a node.'),
    sortable: looseBoolean.default(false).doc('A tap on a heading sorts by its column.'),
    sort: sort.doc('The order at first. A new value replaces the one that the user chose.'),
    onSort: event.doc('Sends {value}: the new sort, or null.'),
    onRowTap: event.doc('Sends {index, row}. The index is that in rows, however they are sorted.'),
    maxHeight: length.or('height').default(560).doc('More rows scroll under the header.'),
  },
  layout(context) {
    const data = new TableData(context.props.columns, context.props.rows, context.locale);
    for (let row = 0; row < data.rows.length; row++) {
      data.columns.forEach(({ key }, column) => {
        const written = data.cell(row, column);
        if (!isNodeCell(written) || data.nodes.has(written)) return;
        const at = `.rows[${row}]${Array.isArray(data.rows[row]) ? `[${column}]` : `.${key}`}`;
        data.nodes.set(written, context.place(context.nested(written, at), IN_A_CELL));
      });
    }
    return { fillsX: true, detail: data };
  },
  texts: (_, { columns, texts }) => [...columns.map(({ label }) => label), ...texts.flat()],
  textsBeforeChild(_, data) {
    const { length: width } = data.columns;
    return data.rows.flatMap((_, row) =>
      data.columns.flatMap((_, column) =>
        isNodeCell(data.cell(row, column)) ? [(row + 1) * width + column] : [],
      ),
    );
  },
  takesFocus: () => true,
  controls({ sortable, sort, onSort, onRowTap }, data) {
    const sorted = sort && data.columns[data.columnNamed(sort.column)];
    const before = sorted && { ...sort, column: sorted.label };
    const headings = (sortable ? data.columns : [])
      .filter(({ label }) => label)
      .map(({ label }): Control => ({
        kind: 'tap',
        name: label,
        actions: sortActions(onSort, sortAfterTap(before, label)),
      }));
    const rows = (onRowTap === undefined ? [] : data.texts).map((cells, index): Control => {
      const [name, ...otherNames] = cells.filter(Boolean);
      return { kind: 'tap', name, otherNames, actions: rowTapActions(onRowTap, data, index) };
    });
    return [...headings, ...rows];
  },
});
