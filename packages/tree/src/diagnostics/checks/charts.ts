import type { Box } from '../../layout/box.ts';
import type { BoxOf, PropsOf } from '../../nodes/box-of.ts';
import { isPie, type ChartData } from '../../nodes/graphics/chart-data.ts';
import type { FaFlChartProps } from '../../nodes/graphics/charts.ts';
import {
  MAX_CHART_SERIES,
  MAX_CHART_VALUES,
  MAX_RADAR_SPOKES,
  MAX_WEB_CHART_VALUES,
} from '../../nodes/graphics/limits.ts';
import { isObject } from '../../props/prop.ts';
import { NAMES_THE_TARGET } from '../phrases.ts';
import type { NodeChecks, Problem } from './node-checks.ts';
import { differs, ignored, tooMuch, unusable } from './problems.ts';

/** How many values a list holds, with those of the series in it. */
function countValues(entries: unknown): number {
  if (!Array.isArray(entries)) return 0;
  const inner = (entry: unknown) =>
    (isObject(entry) && countValues(entry.points ?? entry.values)) || 1;
  return entries.reduce((sum: number, entry) => sum + inner(entry), 0);
}

function* checkChartSize({ type, written }: Pick<Box, 'type' | 'written'>): Generator<Problem> {
  if (Object.values(written).every((value) => countValues(value) <= MAX_CHART_VALUES)) return;
  yield differs(
    `This ${type} has over ${MAX_CHART_VALUES} values, and the rest are not drawn here.`,
    'Average them, or leave some out.',
  );
}

const READ_BY_KIND = {
  line: ['series', 'minY', 'maxY', 'showGrid', 'curved'],
  bar: ['values', 'color'],
  pie: ['sections', 'centerSpaceRadius'],
  radar: ['features', 'entries'],
  scatter: ['points', 'minX', 'maxX', 'minY', 'maxY'],
} satisfies Record<string, (keyof PropsOf<'flChart'>)[]>;

const CHART_PROPS = new Set(Object.values(READ_BY_KIND).flat());

function* checkFaFlChart({ type, props, written }: BoxOf<'flChart'>): Generator<Problem> {
  yield* checkChartSize({ type, written });
  const { chartType, series, sections, entries, points } = props as FaFlChartProps;
  const read: string[] = READ_BY_KIND[chartType];
  for (const name of CHART_PROPS) {
    if (written[name] == null || read.includes(name)) continue;
    yield ignored(
      `A ${chartType} flChart does not read ${name}.${name === 'series' ? NAMES_THE_TARGET : ''}`,
      `It reads ${read.join(', ')}. Use those, or change chartType.`,
    );
  }
  if ([series, sections, entries, points].flat().some(({ label }) => label)) {
    yield ignored(
      `Fa draws no label or legend in an flChart.${NAMES_THE_TARGET}`,
      'Show the names in text nodes beside it.',
    );
  }
}

function limitOf(data: ChartData) {
  if (isPie(data)) return `one series of ${MAX_WEB_CHART_VALUES} values`;
  const values =
    data.chartType === 'radar' ? `${MAX_RADAR_SPOKES} labels` : `${MAX_WEB_CHART_VALUES} values`;
  return `${MAX_CHART_SERIES} series and ${values}`;
}

function* checkData(data: ChartData): Generator<Problem> {
  const { chartType, labels = [], categories = [], series, omitted } = data;
  if (omitted > 0) {
    yield tooMuch(
      `This ${chartType} chart draws up to ${limitOf(data)}, and leaves out ${omitted} values.`,
      'Sum or average the data, or split it over several charts.',
    );
  } else if (labels.length > 0 && categories.length > labels.length) {
    yield unusable(
      `This chart has ${categories.length} categories, and labels for only ${labels.length}.`,
      'Give it one label for each value of a series.',
    );
  }
  if (isPie(data) && series[0]?.data.some(({ y = 0 }) => y < 0)) {
    yield unusable(
      'A pie cannot show a negative value, and leaves it out.',
      "Use chartType: 'bar'.",
    );
  }
  if (data.horizontal && chartType !== 'bar') {
    yield ignored(`A ${chartType} chart cannot be horizontal.`, "Use chartType: 'bar'.");
  }
}

export const chartChecks: NodeChecks = {
  chart: (box) => (box.detail.data ? checkData(box.detail.data) : checkChartSize(box)),
  flChart: (box) => (box.detail.data ? checkData(box.detail.data) : checkFaFlChart(box)),
};
