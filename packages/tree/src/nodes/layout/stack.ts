import { declareNode } from '../../declare-node.ts';
import type { Node } from '../../layout/box.ts';
import { fix, loosen, tighten, type Constraints } from '../../layout/constraints.ts';
import { aroundAll, hasSize } from '../../layout/sizing.ts';
import type { Edges } from '../../props/common.ts';
import { alignment, size } from '../../props/geometry.ts';
import { choice } from '../../props/scalars.ts';
import { nodes } from '../../props/slots.ts';

/** Where a child of a stack is pinned, if it is. */
export const pinOf = (child: Node): (Edges & { width?: number; height?: number }) | undefined =>
  child.type === 'animatedPositioned' ? (child.props as Edges) : child.common.positioned;

function pinnedConstraints(pin: NonNullable<ReturnType<typeof pinOf>>, stackWidth: number) {
  const { left, right, top, bottom } = pin;
  const spansX = left !== undefined && right !== undefined;
  const between: Constraints = {
    x: spansX ? 'tight' : 'unbounded',
    y: top !== undefined && bottom !== undefined ? 'tight' : 'unbounded',
    maxWidth: spansX ? Math.max(0, stackWidth - left - right) : Infinity,
  };
  return fix(between, pin.width, pin.height);
}

export const stack = declareNode({
  props: {
    children: nodes,
    alignment: alignment.default('center').doc('Places children on axes that are not pinned.'),
    fit: choice('loose', 'expand').default('loose'),
    ...size,
  },
  keepsSize: hasSize,
  layout(context) {
    const { width, height, fit } = context.props;
    const inner = fix(context.constraints, width, height);
    const unpinned = (fit === 'expand' ? tighten : loosen)(inner);
    const inFlow = context.children().flatMap((child) => {
      const pin = pinOf(child);
      const constraints = pin ? pinnedConstraints(pin, inner.maxWidth) : unpinned;
      const box = context.place(child, constraints, 'in-stack');
      return pin ? [] : [box];
    });
    const fills = fit === 'expand' || inFlow.length === 0;
    return { width, height, ...(fills ? { fillsX: 'must', fillsY: 'must' } : aroundAll(inFlow)) };
  },
});
