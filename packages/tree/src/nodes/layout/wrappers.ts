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
  summary: 'Space round its child.',
  props: { child: node, padding: insets.default(0) },
  layout: (context) => passThrough(context, deflate(context.constraints, context.props.padding)),
});

export const card = declareNode({
  summary: 'A raised surface as large as its child, which it does not clip.',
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
  summary: "Pads by the device's unsafe insets, which are 0 in an embedded widget.",
  props: { child: node },
  layout: passThrough,
});

export const clipRRect = declareNode({
  summary: 'Clips its child to a rounded rectangle.',
  props: { child: node, borderRadius: radius.default(8) },
  layout: passThrough,
});

export const opacity = declareNode({
  summary: 'Fades its child by the opacity that any node takes.',
  props: { child: node },
  ignored: { value: 'Use opacity.' },
  layout: passThrough,
});

export const blur = declareNode({
  summary: 'Blurs its child.',
  props: { child: node, sigma: length.default(0) },
  layout: passThrough,
});
