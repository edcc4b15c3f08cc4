import { declareNode, type LayoutContext, type Sizing } from '../../declare-node.ts';
import type { Node } from '../../layout/box.ts';
import type { Axis } from '../../layout/constraints.ts';
import { around } from '../../layout/sizing.ts';
import { effectProps } from '../../props/common.ts';
import { integer } from '../../props/scalars.ts';
import { node } from '../../props/slots.ts';

const flex = integer.default(1).doc('Its share of the free space.');

const ignored = Object.fromEntries(
  Object.keys(effectProps).map((effect) => [effect, 'Set it on the child.']),
);

export const isFlexChild = ({ type }: Node) =>
  type === 'expanded' || type === 'flexible' || type === 'spacer';

/** A row's or column's child's share of the free space; 0 for a plain one. */
export const flexOf = (child: Node) =>
  isFlexChild(child) ? Math.max(0, child.props.flex as number) : 0;

export interface FlexChildDetail {
  /** The axis on which it has a share; none if it only wraps its child. */
  axis: Axis | undefined;
}

function layout(
  context: LayoutContext<{ flex: number; child?: unknown }>,
  mustFill: boolean,
): Sizing<FlexChildDetail> {
  const { role, constraints, props } = context;
  const sizing = around(context.place(context.child(), constraints));
  if (props.flex <= 0 || (role !== 'in-row' && role !== 'in-column')) {
    return { ...sizing, detail: { axis: undefined } };
  }
  const axis = role === 'in-row' ? 'x' : 'y';
  if (mustFill) sizing[axis === 'x' ? 'fillsX' : 'fillsY'] = 'must';
  return { ...sizing, detail: { axis: constraints[axis] === 'unbounded' ? undefined : axis } };
}

export const expanded = declareNode({
  props: { child: node, flex },
  ignored,
  layout: (context) => layout(context, true),
});

export const flexible = declareNode({
  props: { child: node, flex },
  ignored,
  layout: (context) => layout(context, false),
});

export const spacer = declareNode({
  props: { flex },
  ignored,
  layout: (context) => layout(context, true),
});
