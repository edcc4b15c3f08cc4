import { color } from '../../props/color.ts';
import { either, list, shape } from '../../props/composites.ts';
import { event } from '../../props/events.ts';
import { prop, type Values } from '../../props/prop.ts';
import { choice, length, looseBoolean, number, strictNumber, text } from '../../props/scalars.ts';
import { valueFormat } from '../../props/value-format.ts';

const x = either(strictNumber, text);

const label = text.or('name');

const inFull = shape({
  x: x.doc('A number, an ISO date or a category.'),
  y: number.or('value'),
  label,
  color,
  radius: length.doc('Of a dot in a scatter chart.'),
});

export type WrittenPoint = Partial<NonNullable<typeof inFull.fallback>>;

const pair = prop<WrittenPoint>({ is: 'list', item: x }, (value) =>
  Array.isArray(value) && value.length === 2
    ? { x: x.read(value[0]), y: number.read(value[1]) }
    : undefined,
);

const point = either(pair, number, inFull).map((read): WrittenPoint =>
  typeof read === 'number' ? { y: read } : read,
);

/** An entry with no value keeps its place, so that the rest stay with their labels. */
export const points = list(point.default({}))
  .default([])
  .doc('Numbers, {x, y} or {label, value}; null leaves a gap.');

export const series = list(shape({ label, data: points.or('points', 'values'), color }))
  .default([])
  .doc('Several lines, or bars in groups.');

export const chartType = choice('line', 'area', 'bar', 'pie', 'donut', 'scatter', 'radar').default(
  'line',
);

/** What `chart` and `flChart` both gain. */
export const webChartProps = {
  labels: list(text.default('')).or('categories').doc('The categories.').webOnly(),
  stacked: looseBoolean.doc('Stacks bars or areas.').webOnly(),
  horizontal: looseBoolean
    .doc('Lays bars on their side. By default they turn if their labels need it.')
    .webOnly(),
  format: valueFormat.or('valueFormat').webOnly(),
  xFormat: valueFormat.doc('For an x that is a number.').webOnly(),
  title: text.webOnly(),
  xLabel: text.webOnly(),
  yLabel: text.webOnly(),
  hiddenSeries: list(text)
    .doc('The labels of those hidden at first. A new value replaces what the user chose.')
    .webOnly(),
  onHideSeries: event.doc('Sends {value}: the labels that are hidden now.').webOnly(),
};

export type WebChartProps = Values<typeof webChartProps>;
