export interface Range {
  min: number;
  max: number;
}

/** The extremes of some values, unless bounds are given. A spread would overflow the stack. */
export const rangeOf = (values: number[], min?: number, max?: number): Range => ({
  min: min ?? values.reduce((a, b) => Math.min(a, b), Infinity),
  max: max ?? values.reduce((a, b) => Math.max(a, b), -Infinity),
});

/** Far outside any box, and still a number that CSS and SVG take. */
const FARTHEST = 1e6;

/** How far along a range a value lies, in percent. In a range without length it is at the start. */
export function percentOf(value: number, { min, max }: Range) {
  // Halved, as the difference of two finite numbers may be infinite.
  const percent = min === max ? 0 : ((value / 2 - min / 2) / (max / 2 - min / 2)) * 100 || 0;
  return Number(Math.max(-FARTHEST, Math.min(FARTHEST, percent)).toFixed(3));
}
