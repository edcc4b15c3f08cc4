import { area, curveLinear, curveMonotoneX, line } from 'd3-shape';
import { nothing, svg } from 'lit';
import type { Axes } from './axes.ts';
import { dotsPath, type Sheet } from './figure.ts';
import { colorOf, groupBy, hasValue, type Span } from './stack.ts';

/** Points this far apart each get a dot. */
const DOT_SPACING = 22;
const MOST_DOTTED_LINES = 4;
const DOT_RADIUS = 4;
const LARGEST_RADIUS = 60;

/** Keeps the lowest and the highest point of each column of pixels, and the gaps, so no peak is lost. */
function thinned(spans: Span[], { along }: Axes) {
  const kept = new Set([spans[0]!, spans.at(-1)!]);
  for (const column of groupBy(spans, ({ point }) => Math.floor(along(point.x))).values()) {
    const values = column.filter(hasValue).sort((a, b) => a.to - b.to);
    kept.add(values[0] ?? column[0]!).add(values.at(-1) ?? column[0]!);
  }
  return spans.filter((span) => kept.has(span));
}

export function lines({ data }: Sheet, axes: Axes, layers: Span[][]) {
  const { along, across, left, right, bottom } = axes;
  const width = right - left;
  const x = ({ point }: Span) => along(point.x);
  const y = ({ to }: Span) => across(to);
  const isArea = data.chartType === 'area';
  return layers.map((all) => {
    if (all.length === 0) return nothing;
    const { color, dashes } = all[0]!.series;
    const isDense = all.length > width;
    const spans = isDense ? thinned(all, axes) : all;
    const curve = data.curved === false || isDense ? curveLinear : curveMonotoneX;
    const course = line(x, y).defined(hasValue).curve(curve).digits(1)(spans);
    const floor = ({ from }: Span) => Math.min(bottom, across(from));
    const fill = isArea && area(x, floor, y).defined(hasValue).curve(curve).digits(1)(spans);
    const isDotted =
      !isArea && layers.length <= MOST_DOTTED_LINES && width / spans.length >= DOT_SPACING;
    // A point between two gaps has no line to show it.
    const isAlone = (index: number) =>
      [spans[index - 1], spans[index + 1]].every((next) => !next || !hasValue(next));
    const dots = spans.filter((span, index) => hasValue(span) && (isDotted || isAlone(index)));
    const opacity = data.fillColor ? 1 : data.stacked ? 0.45 : 0.16;
    return svg`
      ${fill ? svg`<path d=${fill} fill=${data.fillColor ?? color} fill-opacity=${opacity} />` : nothing}
      <path class="chart-course" d=${course ?? ''} stroke=${color} stroke-dasharray=${dashes ?? nothing}
        stroke-width=${isDense ? 1.25 : (data.strokeWidth ?? 2)} />
      <path class="chart-course" d=${dotsPath(dots.map((span) => [x(span), y(span)]))} stroke=${color} stroke-width="6" />`;
  });
}

/** Many dots are drawn smaller, so that they do not hide each other. */
export const radiusOf = ({ point }: Span, count: number) =>
  Math.min(LARGEST_RADIUS, point.radius ?? (count > 500 ? DOT_RADIUS / 2 : DOT_RADIUS));

export function dots(_: Sheet, { along, across }: Axes, layers: Span[][]) {
  const spans = layers.flat().filter(hasValue);
  const alike = groupBy(spans, (span) => `${colorOf(span)} ${radiusOf(span, spans.length)}`);
  return [...alike.values()].map((group) => {
    const path = dotsPath(group.map(({ point, to }) => [along(point.x), across(to)]));
    return svg`<path class="chart-course" d=${path} stroke=${colorOf(group[0]!)} stroke-opacity="0.8"
      stroke-width=${2 * radiusOf(group[0]!, spans.length)} />`;
  });
}
