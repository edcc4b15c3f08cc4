import { declareNode, type Sizing } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { list, shape } from '../../props/composites.ts';
import { actionsFor, event } from '../../props/events.ts';
import { boolean, choice, length, looseBoolean, number, text } from '../../props/scalars.ts';
import type { Prop, Values } from '../../props/prop.ts';
import { chartData, chartTexts, isPie, type ChartData, type ChartSource } from './chart-data.ts';
import { MAX_CHART_VALUES } from './limits.ts';
import * as web from './web-chart-props.ts';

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

export const legendActions = ({ onHideSeries }: ChartData, hidden: string[]) =>
  actionsFor(onHideSeries, { value: hidden });

/** A chart with axes and a legend. Without `data`, the node is drawn as Fa draws it. */
export interface Detail {
  data?: ChartData;
}

/** The room for the marks, unless a height is given. A legend adds to it. */
export const PLOT_HEIGHT = 200;

const withData = (source: ChartSource, locale: string, size: Sizing<never>): Sizing<Detail> => ({
  ...size,
  detail: { data: chartData(source, locale) },
});

const onWeb = {
  texts: (_: unknown, { data }: Detail) => (data ? chartTexts(data) : []),
  takesFocus: (_: unknown, { data }: Detail) => Boolean(data?.hasValues),
};

const faChartProps = {
  data: numbers.or('points'),
  chartType: choice('line', 'bar').default('line'),
  color: color.default('#4ade80'),
  fillColor: color.doc('By default color at 20%.'),
  fill: boolean.default(false).doc('Fills the area below a line.'),
  strokeWidth: length.default(2),
  height: length.default(60),
  onTap: event,
};

export type FaChartProps = Values<typeof faChartProps>;

/** Below this height, a line or bars of plain numbers have no room for axes. */
const SPARKLINE_BELOW = 100;

const faChartLayout = ({ data, height }: { data: unknown[]; height?: number }): Sizing<Detail> =>
  data.length
    ? { height: height ?? faChartProps.height.fallback, fillsX: 'must', detail: {} }
    : { detail: {} };

const chartProps = {
  ...faChartProps,
  data: faChartProps.data.onWeb(() => web.points.or('points', 'values')),
  chartType: faChartProps.chartType.onWeb(() => web.chartType),
  height: faChartProps.height.onWeb(() =>
    length.doc(`Plain numbers are drawn without axes, unless this is ${SPARKLINE_BELOW} or more.`),
  ),
  series: web.series.or('datasets').webOnly(),
  ...web.webChartProps,
  minY: number.webOnly(),
  maxY: number.webOnly(),
};

export const chart = declareNode<typeof chartProps, Detail>({
  props: chartProps,
  layout: ({ props }) => faChartLayout(props),
  controls: (props, { data }) =>
    props.onTap && (data ? data.hasValues : props.data.length)
      ? [{ kind: 'tap', name: data?.title, actions: chartActions(props) }]
      : [],
  web: {
    ...onWeb,
    layout({ props, written, locale }) {
      const { chartType, height, series = [] } = props;
      const data = props.data as web.WrittenPoint[];
      const isSparkline =
        (height ?? 0) < SPARKLINE_BELOW &&
        (chartType === 'line' || chartType === 'bar') &&
        ['series', 'datasets', 'minY', 'maxY'].every((name) => written[name] == null) &&
        Object.keys(web.webChartProps).every((name) => props[name as 'title'] === undefined) &&
        data.every(({ x, label }) => (x ?? label) === undefined);
      if (isSparkline) return faChartLayout(props);
      const isFilled = chartType === 'line' && (props.fill || props.fillColor);
      const own = written.color == null ? undefined : props.color;
      const source: ChartSource = {
        ...props,
        chartType: isFilled ? 'area' : chartType,
        series: series.length ? series : [{ data, color: own }],
      };
      return withData(source, locale, { height, fillsX: true });
    },
  },
});

const named = { color, label: text.doc('For screen readers; not drawn.') };

const faFlChartProps = {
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
};

export type FaFlChartProps = Values<typeof faFlChartProps>;

const IN_SIZED_BOX = 'Wrap the chart in a sizedBox.';

/** Each kind reads Fa's prop for it first, and then any other that holds data. */
function flChartSeries(props: Record<string, unknown>): ChartSource['series'] {
  const own = { bar: 'values', pie: 'sections', radar: 'entries', scatter: 'points' };
  const names = [own[props.chartType as 'bar'], 'series', ...Object.values(own)];
  const name = names.find((each) => (props[each] as unknown[] | undefined)?.length);
  if (name === undefined) return [];
  if (name === 'series' || name === 'entries') return props[name] as ChartSource['series'];
  return [{ data: props[name] as web.WrittenPoint[], color: props.color as FaChartProps['color'] }];
}

const flChartProps = {
  ...faFlChartProps,
  chartType: faFlChartProps.chartType.onWeb(() => web.chartType),
  series: faFlChartProps.series.onWeb(() => web.series.or('datasets')),
  values: faFlChartProps.values.onWeb(() => web.points.or('data')),
  sections: faFlChartProps.sections.onWeb(() => web.points),
  entries: faFlChartProps.entries.onWeb(() => web.series),
  points: faFlChartProps.points.onWeb(() => web.points),
  ...web.webChartProps,
  width: length.webOnly(),
  height: length.doc(`By default its parent's, or else ${PLOT_HEIGHT} and its legend.`).webOnly(),
};

export const flChart = declareNode<typeof flChartProps, Detail>({
  props: flChartProps,
  ignored: { width: IN_SIZED_BOX, height: IN_SIZED_BOX },
  layout: ({ props }): Sizing<Detail> =>
    hasChartData(props as FaFlChartProps)
      ? { fillsX: 'must', fillsY: 'must', detail: {} }
      : { detail: {} },
  texts: (props) =>
    props.chartType === 'radar' && hasChartData(props as FaFlChartProps) ? props.features : [],
  web: {
    ...onWeb,
    layout({ props, locale }) {
      const { width, height, features, centerSpaceRadius: hole } = props;
      const source: ChartSource = {
        ...props,
        // Fa's pie is a ring, unless it is told otherwise.
        chartType: isPie(props) && hole > 0 ? 'donut' : props.chartType,
        labels: props.labels ?? features,
        series: flChartSeries(props),
      };
      return withData(source, locale, { width, height, fillsX: true, fillsY: true });
    },
  },
});

export const hasChartData = ({
  chartType,
  series,
  values,
  sections,
  entries,
  points,
}: FaFlChartProps) =>
  ({
    line: series.some((one) => one.points.length),
    bar: values.length > 0,
    pie: sections.some(({ value }) => value),
    radar: entries.some((entry) => entry.values.length),
    scatter: points.some(({ x, y }) => x !== undefined && y !== undefined),
  })[chartType];
