import type { ChartData, ChartSeries } from '@fa-widget/tree';
import type { TreeStrings } from '../../../strings.ts';
import type { Ruler } from './ruler.ts';

export interface Series extends Omit<ChartSeries, 'color'> {
  color: string;
  /** Past the palette's end, a line is dashed to tell it from the one with its colour. */
  dashes: string | undefined;
}

/** What a chart of any kind is drawn from. */
export interface Sheet {
  data: ChartData;
  /** Those that the user has not hidden. */
  series: Series[];
  width: number;
  height: number;
  ruler: Ruler;
  isDark: boolean;
  strings: TreeStrings;
}

/** A place that the pointer or the arrow keys come to, with the values there. */
export interface Stop {
  x: number;
  y: number;
  heading: string;
  rows: { color?: string; label?: string; value: string }[];
  /** SVG that marks it. */
  mark: unknown;
}

/** A chart at one size. */
export interface Figure {
  /** SVG, in pixels. */
  drawing: unknown;
  stopCount: number;
  stop(index: number): Stop;
  nearest(x: number, y: number): number;
}

/** The index at which `distance` is least. */
export function closest(count: number, distance: (index: number) => number) {
  let [best, least] = [0, Infinity];
  for (let index = 0; index < count; index++) {
    const each = distance(index);
    if (each < least) [best, least] = [index, each];
  }
  return best;
}

/** A tenth of a pixel is all that shows, and keeps paths short. */
export const round = (pixels: number) => Math.round(pixels * 10) / 10;

/** Dots as one path, to be stroked with round caps. */
export const dotsPath = (places: [number, number][]) =>
  places.map(([x, y]) => `M${round(x)} ${round(y)}h0`).join('');
