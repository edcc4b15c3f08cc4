import type { TreeStrings } from '../../../strings.ts';
import type { FlChartProps } from './plot.ts';
import { rangeOf } from './range.ts';

/** More than a listener can keep in mind. */
const MOST_LISTED = 24;

/** Without the noise of binary fractions, such as that of 0.1 + 0.2. */
export const figure = (value: number) => String(Number(value.toPrecision(10)));

export const labelled = (label: string | undefined, text: string) =>
  label ? `${label}: ${text}` : text;

function listed<T>(
  items: T[],
  say: (item: T, index: number) => string,
  strings: TreeStrings,
  separator = '; ',
) {
  const said = items.slice(0, MOST_LISTED).map(say);
  if (items.length > MOST_LISTED) said.push(strings.chartMore(items.length - MOST_LISTED));
  return said.join(separator);
}

/** Each value of a short run, or the course of a long one. */
export function describeValues(values: number[], strings: TreeStrings) {
  if (values.length <= MOST_LISTED) return values.map(figure).join(', ');
  const { min, max } = rangeOf(values);
  const [first, last] = [figure(values[0]!), figure(values.at(-1)!)];
  return strings.chartRange(values.length, first, last, figure(min), figure(max));
}

export const describePoint = ({ x = 0, y = 0, label }: FlChartProps['points'][number]) =>
  labelled(label, `(${figure(x)}, ${figure(y)})`);

/** An `flChart`'s data in words. */
export function describeFlChart(props: FlChartProps, strings: TreeStrings) {
  const { series, values, sections, features, entries, points } = props;
  const bySpoke = (along: number[]) =>
    features.length
      ? listed(features, (name, spoke) => `${name} ${figure(along[spoke] ?? 0)}`, strings, ', ')
      : describeValues(along, strings);
  const data = {
    line: () =>
      listed(series, (one) => labelled(one.label, describeValues(one.points, strings)), strings),
    bar: () => describeValues(values, strings),
    pie: () => listed(sections, ({ label, value }) => labelled(label, figure(value)), strings),
    radar: () => listed(entries, (entry) => labelled(entry.label, bySpoke(entry.values)), strings),
    scatter: () =>
      listed(
        points.filter(({ x, y }) => x !== undefined && y !== undefined),
        describePoint,
        strings,
      ),
  }[props.chartType]();
  return `${strings[`${props.chartType}Chart`]}. ${data}`;
}
