import { withOpacity } from '@fa-widget/tree';
import { html, nothing, svg } from 'lit';
import { colorAt, FILL_OPACITY, type FlChartProps } from './plot.ts';
import { percentOf, rangeOf } from './range.ts';

const TURN = 2 * Math.PI;
const HALF_GAP = 1;
const FEWEST_SPOKES = 3;

/** Spokes times entries grows with the square of a tree's size. */
const MOST_RADAR_POINTS = 10_000;

const polar = (radius: number, angle: number) =>
  `${(radius * Math.cos(angle)).toFixed(3)} ${(radius * Math.sin(angle)).toFixed(3)}`;

const arc = (radius: number, from: number, to: number) =>
  `A${radius} ${radius} 0 ${Number(Math.abs(to - from) > Math.PI)} ${Number(to > from)} ${polar(radius, to)}`;

const disc = (radius: number) =>
  `M${radius} 0${arc(radius, 0, Math.PI)}${arc(radius, Math.PI, TURN)}Z`;

/** A part of a ring, with its sides moved in so that the gaps have parallel edges. */
function sector(hole: number, outer: number, from: number, to: number) {
  // Nearer to the centre than this, the two gaps leave nothing between them.
  const tip = HALF_GAP / Math.sin(Math.min(to - from, Math.PI) / 2);
  const inner = Math.max(hole, tip);
  if (!(inner < outer)) return '';
  const [near, far] = [Math.asin(HALF_GAP / inner), Math.asin(HALF_GAP / outer)];
  return (
    `M${polar(outer, from + far)}${arc(outer, from + far, to - far)}` +
    `L${polar(inner, to - near)}${arc(inner, to - near, from + near)}Z`
  );
}

export function pieChart({ sections, centerSpaceRadius: hole }: FlChartProps) {
  const { max } = rangeOf(sections.map(({ value }) => value));
  const total = sections.reduce((sum, { value }) => sum + value / max, 0);
  let angle = 0;
  const sectors = sections.map(({ value, radius, color }, index) => {
    if (value === 0) return nothing;
    const share = value / max / total;
    const outer = hole + radius;
    const data =
      share === 1 ? disc(outer) + disc(hole) : sector(hole, outer, angle, (angle += share * TURN));
    return svg`<path d=${data} fill=${colorAt(index, color)} fill-rule="evenodd" />`;
  });
  return html`<svg class="chart-pie">${sectors}</svg>`;
}

export function radarChart({ features, entries: all }: FlChartProps) {
  const count = Math.max(FEWEST_SPOKES, features.length);
  const angles = Array.from({ length: count }, (_, spoke) => (spoke / count - 0.25) * TURN);
  const entries = all.slice(0, Math.ceil(MOST_RADAR_POINTS / count));
  const rows = entries.map(({ values }) => angles.map((_, spoke) => values[spoke] ?? 0));
  const range = rangeOf(rows.flat());
  // The least value lies on the inner ring, halfway out, and the greatest on the rim.
  const reach = (value: number) =>
    range.min === range.max ? (value ? 100 : 0) : 50 + percentOf(value, range) / 2;
  const shapes = rows.map((row, index) => {
    const color = colorAt(index, entries[index]!.color);
    const corners = row.map((value, spoke) => polar(reach(value), angles[spoke]!));
    return svg`
      <path class="chart-line" d="M${corners.join('L')}Z" stroke=${color} fill=${withOpacity(color, FILL_OPACITY)} />
      <path class="chart-corners" d="M${corners.join('h0M')}h0" stroke=${color} />`;
  });
  const names = features.map((name, spoke) => {
    const direction = `--_x:${Math.cos(angles[spoke]!).toFixed(4)};--_y:${Math.sin(angles[spoke]!).toFixed(4)}`;
    return html`<div class="chart-feature" dir="auto" .style=${direction}>${name}</div>`;
  });
  return html`<svg class="plot" viewBox="-125 -125 250 250">
      <path class="chart-rings" d=${disc(100) + disc(50)} />
      <path class="chart-spokes" d=${angles.map((angle) => `M0 0L${polar(100, angle)}`).join('')} />
      ${shapes}
    </svg>
    ${names}`;
}
