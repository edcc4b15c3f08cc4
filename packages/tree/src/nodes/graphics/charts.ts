import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { list, shape } from '../../props/composites.ts';
import { actionsFor, event } from '../../props/events.ts';
import { boolean, choice, length, looseBoolean, number, text } from '../../props/scalars.ts';
import type { Prop } from '../../props/prop.ts';
import { MAX_CHART_VALUES } from './limits.ts';

/** A list that ends where its entries come to hold more values than a chart draws. */
function limited<T>(entries: Prop<T[] | undefined>, sizeOf: (entry: T) => number = () => 1) {
  const within = (all: T[]) => {
    let count = 0;
    return all.filter((entry) => (count += sizeOf(entry) || 1) <= MAX_CHART_VALUES);
  };
  return entries.map(within).default([]);
}

const numbers = limited(list(number));

export const chartActions = ({ onTap }: { onTap: string | undefined }) => actionsFor(onTap);

export const chart = declareNode({
  props: {
    data: numbers.or('points'),
    chartType: choice('line', 'bar').default('line'),
    color: color.default('#4ade80'),
    fillColor: color.doc('By default color at 20%.'),
    fill: boolean.default(false).doc('Fills the area below a line.'),
    strokeWidth: length.default(2),
    height: length.default(60),
    onTap: event,
  },
  layout: ({ props: { data, height } }) => (data.length ? { height, fillsX: 'must' } : {}),
  controls: (props) =>
    props.onTap && props.data.length
      ? [{ kind: 'tap', name: undefined, actions: chartActions(props) }]
      : [],
});

const named = { color, label: text.doc('For screen readers; not drawn.') };

const IN_SIZED_BOX = 'Wrap the chart in a sizedBox.';

export const flChart = declareNode({
  props: {
    chartType: choice('line', 'bar', 'pie', 'radar', 'scatter').default('line'),
    series: limited(list(shape({ points: numbers, ...named })), ({ points }) => points.length).doc(
      'Line.',
    ),
    showGrid: looseBoolean.default(true).doc('Line.'),
    curved: looseBoolean.default(true).doc('Line.'),
    values: numbers.doc('Bar.'),
    color: color.doc('Bar.'),
    sections: limited(
      list(shape({ value: length.default(0), radius: length.default(40), ...named })),
    ).doc('Pie.'),
    centerSpaceRadius: length.default(32).doc('Pie.'),
    features: limited(list(text)).doc('Radar.'),
    entries: limited(list(shape({ values: numbers, ...named })), ({ values }) => values.length).doc(
      'Radar.',
    ),
    points: limited(list(shape({ x: number, y: number, radius: length.default(5), ...named }))).doc(
      'Scatter.',
    ),
    minX: number.doc('Scatter.'),
    maxX: number.doc('Scatter.'),
    minY: number.doc('Line and scatter.'),
    maxY: number.doc('Line and scatter.'),
  },
  ignored: { width: IN_SIZED_BOX, height: IN_SIZED_BOX },
  layout: ({ props }) =>
    hasChartData(props) ? { fillsX: 'must', fillsY: 'must', detail: true } : { detail: false },
  texts: (props) => (props.chartType === 'radar' && hasChartData(props) ? props.features : []),
});

interface ChartData {
  chartType: 'line' | 'bar' | 'pie' | 'radar' | 'scatter';
  series: { points: number[] }[];
  values: number[];
  sections: { value: number }[];
  entries: { values: number[] }[];
  points: { x: number | undefined; y: number | undefined }[];
}

const hasChartData = ({ chartType, series, values, sections, entries, points }: ChartData) =>
  ({
    line: series.some((one) => one.points.length),
    bar: values.length > 0,
    pie: sections.some(({ value }) => value),
    radar: entries.some((entry) => entry.values.length),
    scatter: points.some(({ x, y }) => x !== undefined && y !== undefined),
  })[chartType];
