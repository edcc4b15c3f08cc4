import type { Color } from '../../props/color.ts';
import { formatter, timeOf, type ValueFormat } from '../../props/value-format.ts';
import {
  MAX_CHART_SERIES,
  MAX_PIE_SLICES,
  MAX_RADAR_SPOKES,
  MAX_WEB_CHART_VALUES,
} from './limits.ts';
import type { chartType, WebChartProps, WrittenPoint } from './web-chart-props.ts';

export interface ChartPoint extends Omit<WrittenPoint, 'x'> {
  /** The index of its category, if the chart has categories. */
  x: number;
}

export interface ChartSeries<Point = ChartPoint> {
  label?: string;
  color?: Color;
  data: Point[];
}

/** A chart of the `web` target, as it was written. */
export interface ChartSource extends WebChartProps {
  chartType: typeof chartType.fallback;
  series: ChartSeries<WrittenPoint>[];
  minX?: number;
  maxX?: number;
  minY?: number;
  maxY?: number;
  curved?: boolean;
  showGrid?: boolean;
  strokeWidth?: number;
  fillColor?: Color;
}

/** The same, with every point on one x axis. */
export interface ChartData extends Omit<ChartSource, 'series'> {
  series: ChartSeries[];
  /** Unset if x is a number or a time. */
  categories: string[] | undefined;
  /** How many values are past a limit. */
  omitted: number;
  hasValues: boolean;
  locale: string;
  write: (value: number) => string;
  writeX: (x: number) => string;
}

export const isPie = ({ chartType }: Pick<ChartSource, 'chartType'>) =>
  chartType === 'pie' || chartType === 'donut';

const count = (series: ChartSeries<unknown>[]) =>
  series.reduce((sum, { data }) => sum + data.length, 0);

function withinLimits(source: ChartSource) {
  const series = source.series.slice(0, isPie(source) ? 1 : MAX_CHART_SERIES);
  if (count(series) <= MAX_WEB_CHART_VALUES) return series;
  // Each gets an equal share, so that none is missing altogether.
  const share = Math.floor(MAX_WEB_CHART_VALUES / series.length);
  return series.map((one) => ({ ...one, data: one.data.slice(0, share) }));
}

interface XAxis {
  categories?: string[];
  format?: ValueFormat;
  place: (point: WrittenPoint, index: number) => number;
}

/** Numbers and dates lie along a scale, except in a chart of bars, slices or spokes. */
function xAxisOf(source: ChartSource, all: WrittenPoint[], locale: string): XAxis {
  const { chartType, labels = [], xFormat } = source;
  const isScaled = chartType === 'line' || chartType === 'area' || chartType === 'scatter';
  const nameOf = ({ x, label }: WrittenPoint) =>
    isScaled || typeof x === 'string' ? (x ?? label) : (label ?? x);
  const names = all.flatMap((point) => nameOf(point) ?? []);
  const areNumbers = names.every((name) => typeof name === 'number');
  const isIndex = (name: unknown) => labels[name as number] !== undefined;
  const takesLabels = areNumbers && labels.length > 0 && (chartType !== 'scatter' || !names.length);
  if (takesLabels && names.every(isIndex)) {
    return { categories: [...labels], place: ({ x }, index) => (x as number | undefined) ?? index };
  }
  if (takesLabels && source.series.every(({ data }) => data.length === labels.length)) {
    return { categories: [...labels], place: (_, index) => index };
  }
  if (names.length === 0) {
    return { categories: isScaled ? undefined : [], place: (_, index) => index + Number(isScaled) };
  }
  if (isScaled && areNumbers) {
    return {
      format: xFormat,
      place: ({ x, y }, index) => (x as number | undefined) ?? (y === undefined ? NaN : index),
    };
  }
  if (isScaled && !labels.length && names.every((name) => Number.isFinite(timeOf(String(name))))) {
    return { format: { style: 'date' }, place: (point) => timeOf(String(nameOf(point))) };
  }
  const write = formatter(xFormat, locale);
  const asText = (name: string | number) => (typeof name === 'number' ? write(name) : name);
  // Two bars of one series may have the same name, as Tuesday's and Thursday's "T" do.
  if (source.series.length === 1 && !labels.length) {
    return { categories: all.map((point) => asText(nameOf(point) ?? '')), place: (_, i) => i };
  }
  if (areNumbers) names.sort((a, b) => a - b);
  const categories = [...new Set([...labels, ...names.map(asText)])];
  const indices = new Map(categories.map((name, index) => [name, index]));
  return {
    categories,
    place: (point, index) => indices.get(asText(nameOf(point) ?? categories[index] ?? '')) ?? index,
  };
}

export function chartData(source: ChartSource, locale: string): ChartData {
  const kept = withinLimits(source);
  const all = kept.flatMap(({ data }) => data);
  const { categories, format, place } = xAxisOf(source, all, locale);
  const most = source.chartType === 'radar' ? MAX_RADAR_SPOKES : MAX_WEB_CHART_VALUES;
  let omitted = count(source.series) - all.length;
  const series = kept.map((one) => {
    const data: ChartPoint[] = [];
    one.data.forEach((point, index) => {
      const x = place(point, index);
      if (categories && x >= most) return omitted++;
      while (categories && categories.length <= x) categories.push(String(categories.length + 1));
      // A gap that has no x of its own lies where the point before it does.
      data.push({ ...point, x: Number.isFinite(x) ? x : (data.at(-1)?.x ?? NaN) });
      if (!Number.isFinite(x)) data.at(-1)!.y = undefined;
    });
    return { ...one, data: data.filter(({ x }) => !Number.isNaN(x)).sort((a, b) => a.x - b.x) };
  });
  categories?.splice(most);
  const least = isPie(source) ? 0 : -Infinity;
  const areWhole = all.every(({ y = 0 }) => Number.isInteger(y));
  return {
    ...source,
    series,
    categories,
    xFormat: format,
    omitted,
    hasValues: series.some(({ data }) => data.some(({ y = least }) => y > least)),
    locale,
    write: formatter(source.format ?? { style: 'number' }, locale, areWhole),
    writeX: categories ? (x) => categories[x]! : formatter(format, locale),
  };
}

/** A pie's slices in their order, and the sum of those that are too many to name. */
export function slicesOf({ series }: ChartData) {
  const all = (series[0]?.data ?? []).filter(({ y = -1 }) => y >= 0) as (ChartPoint & {
    y: number;
  })[];
  if (all.length <= MAX_PIE_SLICES) return { slices: all, rest: undefined };
  const smallest = new Set(all.toSorted((a, b) => b.y - a.y).slice(MAX_PIE_SLICES - 1));
  const rest = [...smallest].reduce((sum, { y }) => sum + y, 0);
  return { slices: all.filter((slice) => !smallest.has(slice)), rest };
}

/** A larger chart is read for its shape, not for each value. */
const MOST_VALUES_AS_TEXT = 500;

/** What a chart shows in words, at once or on hover: its names, then each x with its values. */
export function chartTexts(data: ChartData): (string | undefined)[] {
  const { title, xLabel, yLabel, series } = data;
  if (!data.hasValues) return [title];
  const names = [title, ...series.map(({ label }) => label), yLabel, xLabel];
  const points = isPie(data) ? slicesOf(data).slices : series.flatMap((one) => one.data);
  if (points.length > MOST_VALUES_AS_TEXT) return names;
  const values = points
    .toSorted((a, b) => a.x - b.x)
    .flatMap(({ x, y, label }, index, sorted) => [
      x === sorted[index - 1]?.x ? undefined : data.writeX(x),
      label === data.writeX(x) ? undefined : label,
      y === undefined ? undefined : data.write(y),
    ]);
  return [...names, ...values];
}
