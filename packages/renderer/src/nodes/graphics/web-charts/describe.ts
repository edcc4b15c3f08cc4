import { isPie, type ChartData, type ChartSeries } from '@fa-widget/tree';
import type { TreeStrings } from '../../../strings.ts';
import { labelled } from '../charts/describe-chart.ts';
import { extentOf } from './ticks.ts';

/** More than a listener can keep in mind. The arrow keys reach every value. */
const MOST_LISTED = 24;
const MOST_SERIES_DESCRIBED = 6;

/** A chart in words: each value of a small one, or the course of each series. */
export function describe(data: ChartData, strings: TreeStrings) {
  const { title, series, chartType, write, writeX } = data;
  const isSmall = series.reduce((sum, one) => sum + one.data.length, 0) <= MOST_LISTED;
  const course = ({ data: all }: ChartSeries) => {
    const points = all.filter(({ y }) => y !== undefined);
    if (isSmall || points.length < 2)
      return points.map(({ x, y }) => `${writeX(x)} ${write(y!)}`).join(', ');
    const values = points.map(({ y }) => y!);
    const [least, most] = extentOf(values);
    return strings.chartRange(
      values.length,
      write(values[0]!),
      write(values.at(-1)!),
      write(least),
      write(most),
    );
  };
  const said = series
    .slice(0, MOST_SERIES_DESCRIBED)
    .map((one) => labelled(one.label, course(one)));
  if (series.length > said.length) said.push(strings.chartMore(series.length - said.length));
  const kind = isPie(data) ? 'pie' : chartType === 'area' ? 'line' : (chartType as 'bar');
  return `${labelled(title, strings[`${kind}Chart`])}. ${said.join('; ')}`;
}
