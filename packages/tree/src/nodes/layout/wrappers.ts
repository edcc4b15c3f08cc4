import { declareNode } from '../../declare-node.ts';
import { deflate } from '../../layout/constraints.ts';
import { passThrough } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { insets, radius } from '../../props/geometry.ts';
import { length } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';

// These hand their constraints on and take their child's size.

const USE_CONTAINER = 'Use a container, or put one inside the card.';

export const padding = declareNode({
  props: { child: node, padding: insets.default(0) },
  layout: (context) => passThrough(context, deflate(context.constraints, context.props.padding)),
});

export const card = declareNode({
  props: {
    child: node,
    color,
    elevation: length.default(2),
    margin: insets.default(0),
    borderRadius: radius.default(8),
  },
  ignored: {
    padding: 'Wrap the child in a padding node.',
    width: USE_CONTAINER,
    height: USE_CONTAINER,
    decoration: USE_CONTAINER,
  },
  layout: (context) => passThrough(context, deflate(context.constraints, context.props.margin)),
});

export const safeArea = declareNode({
  props: { child: node },
  layout: passThrough,
});

export const clipRRect = declareNode({
  props: { child: node, borderRadius: radius.default(8) },
  layout: passThrough,
});

export const opacity = declareNode({
  props: { child: node },
  ignored: { value: 'Use opacity.' },
  layout: passThrough,
});

export const blur = declareNode({
  props: { child: node, sigma: length.default(0) },
  layout: passThrough,
});
