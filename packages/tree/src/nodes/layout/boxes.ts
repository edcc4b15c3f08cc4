import { declareNode, type LayoutContext, type Sizing } from '../../declare-node.ts';
import { fix, loosen, tighten } from '../../layout/constraints.ts';
import { passThrough, writesSize } from '../../layout/sizing.ts';
import { color } from '../../props/color.ts';
import { alignment, size } from '../../props/geometry.ts';
import { number } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';

// These choose their own size, and so change their child's constraints.

function fillAndLoosen(context: LayoutContext<{ child: unknown }>): Sizing<never> {
  context.place(context.child(), loosen(context.constraints));
  return { fillsX: true, fillsY: true };
}

export const center = declareNode({
  props: { child: node },
  layout: fillAndLoosen,
});

export const align = declareNode({
  props: { child: node, alignment: alignment.default('center') },
  layout: fillAndLoosen,
});

export const sizedBox = declareNode({
  props: { child: node, ...size },
  keepsSize: writesSize,
  layout(context) {
    const { width, height } = context.props;
    return { ...passThrough(context, fix(context.constraints, width, height)), width, height };
  },
});

export const positiveRatio = number.map((ratio) => (ratio > 0 ? ratio : undefined)).default(1);

export const aspectRatio = declareNode({
  props: { child: node, aspectRatio: positiveRatio.doc('Width divided by height.') },
  layout(context) {
    const { x, y, maxWidth } = context.constraints;
    if (x === 'unbounded' && y === 'unbounded') return { ...passThrough(context), fillsX: 'must' };
    context.place(context.child(), { x: 'tight', y: 'tight', maxWidth });
    // Where both axes have a limit, either may be the one that decides.
    return { fillsX: y === 'unbounded', fillsY: x === 'unbounded' };
  },
});

export const fill = declareNode({
  props: { child: node, color },
  layout(context) {
    context.place(context.child(), tighten(context.constraints));
    return { fillsX: 'must', fillsY: 'must' };
  },
});
