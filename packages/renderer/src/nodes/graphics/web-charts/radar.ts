import { scaleLinear } from 'd3-scale';
import { nothing, svg } from 'lit';
import { label } from './category-labels.ts';
import { closest, dotsPath, round, type Figure, type Series, type Sheet } from './figure.ts';
import { LINE_HEIGHT } from './ruler.ts';
import { extentOf, numberTicks } from './ticks.ts';

const FEWEST_SPOKES = 3;
const GAP = 8;

export function radar({ data, series, width, height, ruler }: Sheet): Figure {
  const { categories: names = [], format, locale, minY: min, maxY: max } = data;
  const count = Math.max(FEWEST_SPOKES, names.length);
  const spokes = Array.from({ length: count }, (_, spoke) => spoke);
  const labelRoom = Math.min(ruler.widest(names.flatMap((name) => name.split(' '))), width / 4);
  const radius = Math.max(1, Math.min(width / 2 - labelRoom, height / 2 - LINE_HEIGHT) - GAP);
  const values = series.flatMap((one) => one.data.flatMap(({ y }) => y ?? []));
  const areWhole = values.every(Number.isInteger);
  const options = { count: radius > 60 ? 4 : 2, format, locale, areWhole, min, max };
  const { domain, ticks } = numberTicks(extentOf([0, ...values]), options);
  const reach = scaleLinear(domain, [0, radius]).clamp(true);
  const at = (spoke: number, distance: number): [number, number] => [
    round(width / 2 + Math.sin((spoke / count) * 2 * Math.PI) * distance),
    round(height / 2 - Math.cos((spoke / count) * 2 * Math.PI) * distance),
  ];
  const polygon = (corners: [number, number][]) => (corners.length ? `M${corners.join('L')}Z` : '');
  const ringAt = (distance: number) => polygon(spokes.map((spoke) => at(spoke, distance)));
  const spokeAt = (spoke: number) => `M${at(0, 0).join()}L${at(spoke, radius).join()}`;

  const name = (text: string, spoke: number) => {
    const [x, y] = at(spoke, radius + GAP);
    const side = Math.sign(Math.round(x - width / 2));
    const room = side ? width / 2 - Math.abs(x - width / 2) : width / 2;
    const lines = side ? ruler.wrap(text, room) : [ruler.cut(text, room)];
    const top =
      y - ((lines.length - 1) * LINE_HEIGHT) / 2 + (side ? 0 : Math.sign(y - height / 2) * 3);
    return label(lines, text, `translate(${x} ${top})`, ['end', 'middle', 'start'][side + 1]!);
  };
  const shape = ({ data: points, color, dashes }: Series) => {
    const corners = points.flatMap(({ x, y }) => (y === undefined ? [] : [at(x, reach(y))]));
    return svg`
      <path class="chart-course" d=${polygon(corners)} stroke=${color} stroke-width="2"
        stroke-dasharray=${dashes ?? nothing} fill=${color} fill-opacity="0.14" />
      <path class="chart-course" d=${dotsPath(corners)} stroke=${color} stroke-width="5" />`;
  };
  const rings = ticks.slice(1).map(({ value }) => ringAt(reach(value)));
  return {
    drawing: [
      svg`<path class="chart-rules" d=${[...rings, ...spokes.map(spokeAt)].join('')} />`,
      series.map(shape),
      names.map(name),
      ticks
        .filter((_, index) => index > 0 && (ticks.length - index) % 2 === 1)
        .map(({ value, text }) =>
          label([text], text, `translate(${width / 2 + 5} ${at(0, reach(value))[1] + 6})`, 'start'),
        ),
    ],
    stopCount: names.length,
    nearest: (x, y) =>
      closest(names.length, (spoke) =>
        Math.hypot(at(spoke, radius)[0] - x, at(spoke, radius)[1] - y),
      ),
    stop: (spoke) => ({
      x: at(spoke, radius)[0],
      y: at(spoke, radius)[1],
      heading: names[spoke]!,
      rows: series.flatMap(({ data: points, color, label }) => {
        const value = points.find(({ x }) => x === spoke)?.y;
        return value === undefined ? [] : [{ color, label, value: data.write(value) }];
      }),
      mark: svg`<path class="chart-base" d=${spokeAt(spoke)} />`,
    }),
  };
}
