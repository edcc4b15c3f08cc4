import type { Insets } from '../props/geometry.ts';

/** What a parent allows on one axis: exactly one size, any size up to a limit, or any at all. */
export type Bound = 'tight' | 'loose' | 'unbounded';

export type Axis = 'x' | 'y';

export interface Constraints {
  x: Bound;
  y: Bound;
  /**
   * The width on offer. Layout needs only the bounds; this serves the nodes that choose by width.
   * Beside content-sized siblings in a row it is an upper estimate, as text is never measured.
   */
  maxWidth: number;
}

export const UNBOUNDED: Constraints = { x: 'unbounded', y: 'unbounded', maxWidth: Infinity };

export const loosened = (bound: Bound): Bound => (bound === 'tight' ? 'loose' : bound);

export const tightened = (bound: Bound): Bound => (bound === 'loose' ? 'tight' : bound);

export const loosen = ({ x, y, maxWidth }: Constraints): Constraints => ({
  x: loosened(x),
  y: loosened(y),
  maxWidth,
});

/** Forces the largest size on each bounded axis. */
export const tighten = ({ x, y, maxWidth }: Constraints): Constraints => ({
  x: tightened(x),
  y: tightened(y),
  maxWidth,
});

/** Makes each axis tight for which a size is given. */
export const fix = (outer: Constraints, width?: number, height?: number): Constraints => ({
  x: width === undefined ? outer.x : 'tight',
  y: height === undefined ? outer.y : 'tight',
  maxWidth: Math.min(outer.maxWidth, width ?? Infinity),
});

export const narrow = (outer: Constraints, pixels: number): Constraints =>
  pixels ? { ...outer, maxWidth: Math.max(0, outer.maxWidth - pixels) } : outer;

export const deflate = (outer: Constraints, by: Insets | undefined) =>
  narrow(outer, by ? by.left + by.right : 0);
