import { nothing, svg } from 'lit';
import type { Axes } from './axes.ts';
import { round, type Sheet } from './figure.ts';
import { LINE_HEIGHT } from './ruler.ts';
import { colorOf, hasValue, type Span } from './stack.ts';

const GROUP_SHARE = 0.72;
const THICKEST = 56;
const CORNER = 4;

/** A bar from its base to its end, whose corners there are round. */
function outline(
  middle: number,
  half: number,
  base: number,
  end: number,
  corner: number,
  isSideways: boolean,
) {
  const at = (along: number, across: number) =>
    isSideways ? `${round(across)} ${round(along)}` : `${round(along)} ${round(across)}`;
  const [near, far] = [middle - half, middle + half];
  const radius = Math.min(corner, half / 2, Math.abs(end - base));
  if (radius < 1) return `M${at(near, base)}L${at(near, end)}L${at(far, end)}L${at(far, base)}Z`;
  const shoulder = end + Math.sign(base - end) * radius;
  return (
    `M${at(near, base)}L${at(near, shoulder)}Q${at(near, end)} ${at(near + radius, end)}` +
    `L${at(far - radius, end)}Q${at(far, end)} ${at(far, shoulder)}L${at(far, base)}Z`
  );
}

/** Of bars that share a pixel, only the longest each way can be seen. */
function longestPerPixel(spans: Span[], { along }: Axes) {
  const longest = new Map<number, Span>();
  for (const span of spans) {
    const place = Math.floor(along(span.point.x)) + (span.to < 0 ? 0.5 : 0);
    if (Math.abs(span.to) >= Math.abs(longest.get(place)?.to ?? 0)) longest.set(place, span);
  }
  return [...longest.values()];
}

/** The value at the end of each bar or stack, if there is room for all of them. */
function endLabels(
  { data, ruler }: Sheet,
  axes: Axes,
  ends: { span: Span; middle: number }[],
  pitch: number,
) {
  const { across, isSideways } = axes;
  if (pitch < LINE_HEIGHT) return nothing;
  const texts = ends.map(({ span }) => data.write(span.to));
  if (!isSideways && ruler.widest(texts) > pitch - 2) return nothing;
  return ends.map(({ span: { to }, middle }, index) => {
    const outwards = to < 0 ? -1 : 1;
    const [x, y] = isSideways
      ? [across(to) + outwards * 5, middle]
      : [middle, across(to) - outwards * 8];
    const anchor = isSideways ? (to < 0 ? 'end' : 'start') : 'middle';
    return svg`<text class="chart-value" x=${x} y=${y} text-anchor=${anchor}>${texts[index]}</text>`;
  });
}

export function bars(sheet: Sheet, axes: Axes, layers: Span[][]) {
  const { along, across, band, isSideways } = axes;
  const lanes = sheet.data.stacked ? 1 : layers.length;
  const lane = Math.min(THICKEST, (band * GROUP_SHARE) / lanes);
  const half = Math.max(0.5, (lane - (lanes > 1 && lane > 6 ? 2 : 0)) / 2);
  const paths = new Map<string, string>();
  const ends: { span: Span; middle: number }[] = [];
  layers.forEach((layer, index) => {
    const offset = lanes > 1 ? lane * (index - (lanes - 1) / 2) : 0;
    const spans = layer.filter(hasValue);
    for (const span of band < 1 ? longestPerPixel(spans, axes) : spans) {
      const { point, from, to, isOutermost } = span;
      const middle = along(point.x) + offset;
      const color = colorOf(span);
      const bar = outline(
        middle,
        half,
        across(from),
        across(to),
        isOutermost ? CORNER : 0,
        isSideways,
      );
      paths.set(color, (paths.get(color) ?? '') + bar);
      if (isOutermost && (point.y || !sheet.data.stacked)) ends.push({ span, middle });
    }
  });
  return [
    [...paths].map(([color, path]) => svg`<path class="chart-bars" d=${path} fill=${color} />`),
    endLabels(sheet, axes, ends, lanes > 1 ? lane : band),
  ];
}
