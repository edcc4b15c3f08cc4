import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { fraction, length } from '../../props/scalars.ts';

export const circularProgressIndicator = declareNode({
  props: { size: length.default(24), strokeWidth: length.default(2), color },
  ignored: { value: 'It always spins; use a linearProgressIndicator.' },
  layout: ({ props: { size } }) => ({ width: size, height: size }),
});

export const linearProgressIndicator = declareNode({
  props: {
    value: fraction.doc('From 0 to 1. Unset, the bar keeps moving.'),
    height: length.default(4),
    color,
    backgroundColor: color,
  },
  ignored: { minHeight: 'Use height.', borderRadius: 'Wrap the bar in a clipRRect.' },
  layout: ({ props: { height } }) => ({ fillsX: 'must', height }),
});
