import { scaleLinear } from 'd3-scale';
import { nothing, svg } from 'lit';
import { label, labelsBelow, labelsBeside } from './category-labels.ts';
import type { Sheet } from './figure.ts';
import { LINE_HEIGHT } from './ruler.ts';
import { hasValue, type Span } from './stack.ts';
import { extentOf, numberTicks, timeTicks, type Ticks } from './ticks.ts';

/** Where the marks go. For bars on their side, `along` gives a y and `across` an x. */
export interface Axes {
  along: (x: number) => number;
  across: (value: number) => number;
  /** The width of a category. */
  band: number;
  isSideways: boolean;
  left: number;
  right: number;
  top: number;
  bottom: number;
  drawing: unknown;
}

const GAP = 8;
const TICK_ROW = LINE_HEIGHT + 6;
const TITLE_ROW = LINE_HEIGHT + 5;

/** Room for the value at the end of a bar, and for half of the top label. */
const HEADROOM = 14;

const LEAST_SIDEWAYS_BAND = 19;

function valueTicks({ data }: Sheet, spans: Span[], count: number) {
  const { chartType, minY: min, maxY: max, format = { style: 'number' }, locale } = data;
  const [least, most] = extentOf(spans.map(({ to }) => to));
  // A length must start at zero. A line does too, if that costs it little of the height.
  const showsZero =
    chartType === 'bar' ||
    chartType === 'area' ||
    least === most ||
    (least > 0 && least < most / 4);
  const extent = extentOf(showsZero ? [0, least, most] : [least, most]);
  const areWhole = spans.every(({ to }) => Number.isInteger(to));
  return numberTicks(extent, {
    count: Math.max(2, Math.round(count)),
    format,
    locale,
    areWhole,
    min,
    max,
  });
}

function xTicks({ data }: Sheet, spans: Span[], width: number) {
  const { xFormat: format, locale, minX, maxX, chartType } = data;
  const extent = extentOf(spans.map(({ point }) => point.x));
  const [min, max] =
    chartType === 'scatter' ? [minX, maxX] : [minX ?? extent[0], maxX ?? extent[1]];
  const count = Math.max(2, Math.round(width / 80));
  if (format?.style === 'date')
    return timeTicks([min ?? extent[0], max ?? extent[1]], count, locale);
  const areWhole = spans.every(({ point }) => Number.isInteger(point.x));
  return numberTicks(extent, { count, format, locale, areWhole, min, max });
}

const textsOf = ({ ticks }: Ticks) => ticks.map(({ text }) => text);

/** Values below the plot: all, or every so many if they would touch. */
function ticksBelow(
  { ticks }: Ticks,
  xOf: (value: number) => number,
  y: number,
  { ruler, width }: Sheet,
) {
  const widest = ruler.widest(ticks.map(({ text }) => text));
  const pitch = ticks.length > 1 ? xOf(ticks[1]!.value) - xOf(ticks[0]!.value) : width;
  const step = Math.ceil((widest + 2 * GAP) / pitch);
  const zero = Math.max(
    0,
    ticks.findIndex(({ value }) => value === 0),
  );
  return ticks.map(({ value, text }, index) => {
    if ((index - zero) % step) return nothing;
    const half = ruler.width(text) / 2;
    const x = Math.max(half, Math.min(width - half, xOf(value)));
    return label([text], text, `translate(${x} ${y + TICK_ROW - LINE_HEIGHT / 2 - 1})`, 'middle');
  });
}

function titles(
  { ruler, width, height }: Sheet,
  above?: string,
  below?: string,
  middle = width / 2,
) {
  const title = (text: string | undefined, x: number, y: number, anchor: string, room: number) =>
    text ? label([ruler.cut(text, room)], text, `translate(${x} ${y})`, anchor) : nothing;
  return [
    title(above, 0, LINE_HEIGHT / 2, 'start', width),
    title(below, middle, height - TITLE_ROW / 2, 'middle', 2 * (width - middle)),
  ];
}

function grid({ data }: Sheet, { ticks, domain }: Ticks, lineAt: (value: number) => string) {
  const lines = data.showGrid === false ? '' : ticks.map(({ value }) => lineAt(value)).join('');
  const base = Math.max(domain[0], Math.min(domain[1], 0));
  return svg`<path class="chart-rules" d=${lines} /><path class="chart-base" d=${lineAt(base)} />`;
}

const crisp = (pixels: number) => Math.floor(pixels) + 0.5;

function sidewaysAxes(sheet: Sheet, spans: Span[], names: string[]): Axes {
  const { data, ruler, width, height } = sheet;
  const top = data.xLabel ? TITLE_ROW : 0;
  const bottom = height - TICK_ROW - (data.yLabel ? TITLE_ROW : 0);
  const band = Math.max(1, bottom - top) / names.length;
  const labels = labelsBeside(names, band, width * 0.38, ruler);
  const left = labels.width;
  const ends = extentOf(spans.map(({ to }) => to));
  const [lowRoom = 0, highRoom = 0] = ends.map((end) =>
    Math.min(width / 5, ruler.width(data.write(end)) + GAP),
  );
  const right = width - highRoom;
  const values = valueTicks(sheet, spans, Math.max(4, (right - left) / 80));
  const across = scaleLinear(values.domain, [left + (ends[0] < 0 ? lowRoom : 0), right]).clamp(
    true,
  );
  const along = (x: number) => top + band * (x + 0.5);
  const drawing = [
    grid(sheet, values, (value) => `M${crisp(across(value))} ${top}V${bottom}`),
    labels.draw(along),
    ticksBelow(values, across, bottom, sheet),
    titles(sheet, data.xLabel, data.yLabel, (left + right) / 2),
  ];
  return { along, across, band, isSideways: true, left, right: width, top, bottom, drawing };
}

export function axesOf(sheet: Sheet, all: Span[]): Axes {
  const { data, ruler, width, height } = sheet;
  const { categories: names, chartType } = data;
  const spans = all.filter(hasValue);
  if (names && chartType === 'bar' && data.horizontal) return sidewaysAxes(sheet, spans, names);

  const top = HEADROOM + (data.yLabel ? TITLE_ROW : 0);
  const values = valueTicks(sheet, spans, (height - top - TICK_ROW) / 44);
  const left = Math.min(width / 3, ruler.widest(textsOf(values)) + GAP);
  const right = width - (names ? 0 : GAP);
  const band = Math.max(1, right - left) / (names?.length || 1);
  const labels = names && labelsBelow(names, band, left, ruler, chartType !== 'bar');
  // Names are easier to read beside their bars than slanted below them.
  const mayTurn = chartType === 'bar' && data.horizontal === undefined;
  if (mayTurn && labels?.isSlanted && height / names!.length >= LEAST_SIDEWAYS_BAND) {
    return sidewaysAxes(sheet, spans, names!);
  }
  const bottom = Math.max(
    top + 1,
    height - (labels?.height ?? TICK_ROW) - (data.xLabel ? TITLE_ROW : 0),
  );
  const footroom = chartType === 'bar' && values.domain[0] < 0 ? HEADROOM : 0;
  const across = scaleLinear(values.domain, [bottom - footroom, top]).clamp(chartType === 'bar');
  const xs = names ? undefined : xTicks(sheet, all, right - left);
  const along = xs
    ? scaleLinear(xs.domain, [left + 4, right])
    : (x: number) => left + band * (x + 0.5);
  const drawing = [
    grid(sheet, values, (value) => `M${left} ${crisp(across(value))}H${width}`),
    values.ticks.map(({ value, text }) =>
      label([ruler.cut(text, left)], text, `translate(${left - GAP + 1} ${across(value)})`, 'end'),
    ),
    xs ? ticksBelow(xs, along, bottom, sheet) : labels!.draw(along, bottom, width),
    titles(sheet, data.yLabel, data.xLabel, (left + right) / 2),
  ];
  return {
    along,
    across,
    band: names ? band : 0,
    isSideways: false,
    left,
    right: width,
    top,
    bottom,
    drawing,
  };
}
