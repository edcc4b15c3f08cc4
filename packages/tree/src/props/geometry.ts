import { either } from './composites.ts';
import { isObject, prop } from './prop.ts';
import { choice, length, strictNumber } from './scalars.ts';

export interface Insets {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const SIDES = ['left', 'top', 'right', 'bottom'] as const;

function toInsets(sides: (number | undefined)[]): Insets {
  const [left = 0, top = 0, right = 0, bottom = 0] = sides.map((side) => Math.max(0, side ?? 0));
  return { left, top, right, bottom };
}

/** A number, `[left, top, right, bottom]` or `{left, top, right, bottom}`. */
export const insets = prop({ is: 'insets' }, (value) => {
  if (isObject(value)) return toInsets(SIDES.map((side) => length.read(value[side])));
  if (Array.isArray(value)) {
    return value.length === 4 ? toInsets(value.map(strictNumber.read)) : undefined;
  }
  const all = strictNumber.read(value);
  return all === undefined ? undefined : toInsets([all, all, all, all]);
});

/** One to four radii, in CSS corner order. */
export const radius = prop({ is: 'radius' }, (value) => {
  const corners = (Array.isArray(value) ? value : [value]).map(length.read);
  if (corners.length > 4 || corners.every((corner) => corner === undefined)) return undefined;
  return corners.map((corner) => corner ?? 0);
});

/** A point in a box: 0 is the left or top edge, 1 the right or bottom one. */
export interface Alignment {
  x: 0 | 0.5 | 1;
  y: 0 | 0.5 | 1;
}

const ALIGNMENTS = {
  topLeft: { x: 0, y: 0 },
  topCenter: { x: 0.5, y: 0 },
  topRight: { x: 1, y: 0 },
  centerLeft: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  centerRight: { x: 1, y: 0.5 },
  bottomLeft: { x: 0, y: 1 },
  bottomCenter: { x: 0.5, y: 1 },
  bottomRight: { x: 1, y: 1 },
} satisfies Record<string, Alignment>;

const alignmentName = choice(...(Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]));

/** Any string that is not one of the nine names means the centre. */
export const alignment = prop<Alignment>(alignmentName.kind, (value) =>
  typeof value === 'string' ? ALIGNMENTS[alignmentName.read(value) ?? 'center'] : undefined,
);

export const fit = choice('fill', 'contain', 'cover', 'fitWidth', 'fitHeight', 'none');

/** All that the parent offers. The constraint pass applies it, so to the node it is no size. */
export const FULL_SIZE = '100%';

export const side = length.onWeb(() =>
  either(length, choice(FULL_SIZE)).map((value) => (value === FULL_SIZE ? undefined : value)),
);

/** The explicit size that many nodes take. */
export const size = { width: side, height: side };
