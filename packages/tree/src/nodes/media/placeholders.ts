import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { length, string } from '../../props/scalars.ts';

export const PLACEHOLDER_LABELS = { three: 'three.unsupported: host' };

export const three = declareNode({
  props: {
    canvasId: string.default('main'),
    width: length.default(120),
    height: length.default(80),
    color,
    size: length.default(32).doc('Of the icon.'),
  },
  layout: ({ props: { width, height } }) => ({ width, height }),
  texts: () => [PLACEHOLDER_LABELS.three],
});
