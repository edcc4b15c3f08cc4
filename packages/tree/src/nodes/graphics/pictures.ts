import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { fit, size } from '../../props/geometry.ts';
import { choice, length, string } from '../../props/scalars.ts';

const source = string.map((written) => written.trim());

export const image = declareNode({
  props: {
    url: source.or('src').alias('uri', 'source').default(''),
    ...size,
    fit: fit.default('cover'),
    filterQuality: choice('none', 'low', 'medium', 'high').doc('`none` gives hard pixels.'),
  },
  ignored: { borderRadius: 'Wrap the image in a clipRRect.' },
  layout: ({ props: { url, width, height } }) => (url ? { width, height } : {}),
});

export const svg = declareNode({
  props: {
    data: source.or('svg', 'path').alias('markup').default(''),
    width: length.or('size'),
    height: length.or('size'),
    fit: fit.default('cover'),
    color: color.or('fill').doc('Recolours every painted pixel.'),
    viewBox: string.default('0 0 100 100').doc('For path data.'),
  },
  layout: ({ props: { width, height } }) => ({ width, height }),
});
