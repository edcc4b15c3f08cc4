import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import type { Fields } from '../../props/prop.ts';
import { length, string } from '../../props/scalars.ts';

export const PLACEHOLDER_LABELS = { three: 'three.unsupported: host', voxel: 'Voxel world' };

const placeholder = (type: keyof typeof PLACEHOLDER_LABELS, unread: Fields) =>
  declareNode({
    props: {
      ...(unread as object),
      width: length.default(120),
      height: length.default(80),
      color,
      size: length.default(32).doc('Of the icon.'),
    },
    layout: ({ props: { width, height } }) => ({ width, height }),
    texts: () => [PLACEHOLDER_LABELS[type]],
  });

export const three = placeholder('three', { canvasId: string.default('main') });

export const voxel = placeholder('voxel', { id: string.default('default') });
