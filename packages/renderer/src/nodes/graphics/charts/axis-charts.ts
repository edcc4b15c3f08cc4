import { html, nothing, svg } from 'lit';
import { describePoint, figure, labelled } from './describe-chart.ts';
import { grid } from './grid.ts';
import { colorAt, plot, type FlChartProps } from './plot.ts';
import { percentOf, rangeOf } from './range.ts';

const SMOOTHNESS = 0.35;
const BAR_WIDTH = 12;

/** Past this many points, a pointer cannot tell one from the next. */
const MOST_TOOLTIPS = 200;

/** Each point's tangent is parallel to the line between its neighbours; the first has none. */
function course(xs: number[], ys: number[], smoothness: number) {
  const tangent = (along: number[], at: number) =>
    at === 0 ? 0 : (((along[at + 1] ?? along[at]!) - along[at - 1]!) / 2) * smoothness;
  const handle = (at: number, sign: number) =>
    [xs, ys].map((along) => (along[at]! + sign * tangent(along, at)).toFixed(3)).join(' ');
  return xs
    .map((x, at) => (at ? `C${handle(at - 1, 1)} ${handle(at, -1)} ` : 'M') + `${x} ${ys[at]}`)
    .join('');
}

/** A strip for each index, whose tooltip has the values there. */
function tooltips(series: FlChartProps['series'], last: number) {
  if (last === 0 || last >= MOST_TOOLTIPS) return nothing;
  return Array.from({ length: last + 1 }, (_, at) => {
    const values = series
      .filter(({ points }) => at < points.length)
      .map(({ points, label }) => labelled(label, figure(points[at]!)));
    const side = (index: number) => `${(Math.max(0, index - 0.5) / last) * 100}%`;
    return html`<div
      title=${values.join('\n')}
      .style=${`inset:0 ${side(last - at)} 0 ${side(at)}`}
    ></div>`;
  });
}

export function lineChart({ series, minY, maxY, showGrid, curved }: FlChartProps) {
  const x = rangeOf(
    series.map(({ points }) => points.length - 1),
    0,
  );
  const y = rangeOf(
    series.flatMap(({ points }) => points),
    minY,
    maxY,
  );
  const lines = series.map(({ points, color }, index) => {
    const xs = points.map((_, at) => percentOf(at, x));
    const ys = points.map((value) => percentOf(value, y));
    return svg`<path class="chart-line" d=${course(xs, ys, curved ? SMOOTHNESS : 0)} stroke=${colorAt(index, color)} />`;
  });
  return html`${showGrid ? grid(x, y) : nothing}${plot(lines)}${tooltips(series, x.max)}`;
}

export function barChart({ values, color }: FlChartProps) {
  const range = rangeOf([0, ...values]);
  const zero = percentOf(0, range);
  const gap = `(100% - ${values.length * BAR_WIDTH}px) / ${values.length + 1}`;
  return html`${values.map((value, index) => {
    const end = percentOf(value, range);
    const style =
      `left:calc(${gap} * ${index + 1} + ${index * BAR_WIDTH}px);width:${BAR_WIDTH}px;` +
      `bottom:${Math.min(zero, end)}%;height:${Math.abs(end - zero)}%;background:${colorAt(index, color)}`;
    return html`<div class="chart-rod" title=${figure(value)} .style=${style}></div>`;
  })}`;
}

export function scatterChart({ points, minX, maxX, minY, maxY }: FlChartProps) {
  const placed = points.filter(({ x, y }) => x !== undefined && y !== undefined);
  const xRange = rangeOf(
    placed.map(({ x }) => x!),
    minX,
    maxX,
  );
  const yRange = rangeOf(
    placed.map(({ y }) => y!),
    minY,
    maxY,
  );
  return html`${placed.map((point, index) => {
    const { x = 0, y = 0, radius, color } = point;
    const style =
      `left:${percentOf(x, xRange)}%;top:${100 - percentOf(y, yRange)}%;` +
      `padding:${radius}px;background:${colorAt(index, color)}`;
    return html`<div class="chart-dot" title=${describePoint(point)} .style=${style}></div>`;
  })}`;
}
