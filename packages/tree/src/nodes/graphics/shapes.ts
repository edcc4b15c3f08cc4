import { declareNode, type Sizing } from '../../declare-node.ts';
import { sizedOrFilling } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { list } from '../../props/composites.ts';
import { size } from '../../props/geometry.ts';
import type { Values } from '../../props/prop.ts';
import { choice, fraction, length, number, string } from '../../props/scalars.ts';
import { MAX_PATH_LENGTH } from './limits.ts';

export const path = declareNode({
  props: {
    path: string
      .map((data) => (data.length > MAX_PATH_LENGTH ? '' : data))
      .default('')
      .doc(`SVG path data, of up to ${MAX_PATH_LENGTH} characters.`),
    progress: fraction.default(1).doc('How much of its length is drawn.'),
    color: color.default('white'),
    strokeWidth: length.default(4),
    cap: choice('round', 'butt', 'square').default('round'),
    join: choice('round', 'bevel', 'miter').default('round'),
    ...size,
  },
  ignored: {
    d: 'Use path.',
    stroke: 'Use color.',
    fill: 'Use an svg node.',
    viewBox: 'Use an svg node.',
  },
  layout: sizedOrFilling,
});

const paint = {
  fill: color,
  stroke: color,
  strokeWidth: length.default(0),
  opacity: fraction.default(1),
};

const EMPTY = { width: 0, height: 0 };

const paints = ({ fill, stroke, strokeWidth }: Values<typeof paint>) =>
  Boolean(fill ?? (stroke && strokeWidth));

const sized = (props: Values<typeof paint>, width = 0, height = 0) =>
  paints(props) && width && height ? { width, height } : EMPTY;

/** The box round flat `[x, y, …]` points and their stroke. The detail is the points within it. */
function enclose(flat: number[], strokeWidth: number): Sizing<number[]> {
  const [xs, ys] = [0, 1].map((axis) => flat.filter((_, index) => index % 2 === axis)) as [
    number[],
    number[],
  ];
  const least = (values: number[]) => values.reduce((a, b) => Math.min(a, b));
  const most = (values: number[]) => values.reduce((a, b) => Math.max(a, b));
  const [left, top] = [least(xs), least(ys)];
  return {
    width: most(xs) - left + strokeWidth,
    height: most(ys) - top + strokeWidth,
    detail: flat.map((value, index) => value - (index % 2 ? top : left) + strokeWidth / 2),
  };
}

const NO_POINTS: Sizing<number[]> = { ...EMPTY, detail: [] };

export const rect = declareNode({
  props: { ...size, radius: length.default(0), ...paint },
  layout: ({ props }) => sized(props, props.width, props.height),
});

export const circle = declareNode({
  props: { size: length.doc('The diameter.'), ...paint },
  layout: ({ props }) => sized(props, props.size, props.size),
});

export const line = declareNode({
  props: {
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    ...paint,
    strokeWidth: length.default(2),
  },
  layout({ props: { x1, y1, x2, y2, stroke, strokeWidth } }) {
    const ends = [x1, y1, x2, y2].filter((value) => value !== undefined);
    return ends.length === 4 && stroke && strokeWidth ? enclose(ends, strokeWidth) : NO_POINTS;
  },
});

export const polygon = declareNode({
  props: { points: list(number).default([]).doc('Flat: [x, y, x, y, …].'), ...paint },
  layout({ props }) {
    const flat = props.points.slice(0, props.points.length - (props.points.length % 2));
    return flat.length >= 6 && paints(props) ? enclose(flat, props.strokeWidth) : NO_POINTS;
  },
});
