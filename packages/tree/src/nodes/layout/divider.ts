import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { length } from '../../props/scalars.ts';

export const divider = declareNode({
  props: {
    height: length.default(16).doc('Of the box that the line is centred in.'),
    thickness: length.default(1),
    indent: length.default(0),
    endIndent: length.default(0),
    color,
  },
  layout: ({ props }) => ({ fillsX: true, height: props.height }),
});
