import { declareNode } from '../../declare-node.ts';
import { deflate, fix, loosen } from '../../layout/constraints.ts';
import { aroundAll, hasSize } from '../../layout/sizing.ts';
import { insets, size } from '../../props/geometry.ts';
import { nodesOrChild } from '../../props/slots.ts';
import { gap, mainAxisAlignment } from './flex.ts';

export const wrap = declareNode({
  props: {
    children: nodesOrChild,
    spacing: gap.default(4).doc('The gap within a row.'),
    runSpacing: gap.default(4).doc('The gap between rows.'),
    alignment: mainAxisAlignment.doc('Within each row.'),
    padding: insets.webOnly(),
    ...size,
  },
  keepsSize: hasSize,
  layout(context) {
    const { width, height, padding } = context.props;
    const inner = {
      ...loosen(deflate(fix(context.constraints, width), padding)),
      y: 'unbounded' as const,
    };
    const placed = context.children().map((child) => context.place(child, inner));
    return { ...aroundAll(placed), width, height };
  },
});
