import type { ChartData } from '@fa-widget/tree';
import type { Series } from './figure.ts';

/** As `[dark, light]`. Neighbours differ in lightness as well as in hue. */
const PALETTE = [
  ['#818cf8', '#5b5ce2'],
  ['#2dd4bf', '#0d9f8f'],
  ['#fbbf24', '#d97f06'],
  ['#f472b6', '#d6337f'],
  ['#38bdf8', '#1690d6'],
  ['#a3e635', '#62980f'],
  ['#c084fc', '#8b33c9'],
  ['#fb7b5b', '#d9480f'],
  ['#94a3b8', '#64748b'],
  ['#d4a574', '#8c5a2b'],
];

const DASHES = [undefined, '6 4', '1 4', '8 4 1 4'];

/** Each further round of the palette is fainter. */
const ALPHAS = ['', 'a6', '73', '4d'];

const roundOf = (index: number) => Math.floor(index / PALETTE.length) % DASHES.length;

export const colorAt = (index: number, isDark: boolean) =>
  PALETTE[index % PALETTE.length]![isDark ? 0 : 1]! + ALPHAS[roundOf(index)];

export const paintedSeries = ({ series }: ChartData, isDark: boolean): Series[] =>
  series.map((one, index) => ({
    ...one,
    color: one.color ?? colorAt(index, isDark),
    dashes: one.color ? undefined : DASHES[roundOf(index)],
  }));
