import { declareNode } from '../../declare-node.ts';
import { fix, loosen } from '../../layout/constraints.ts';
import { aroundAll, hasSize } from '../../layout/sizing.ts';
import { size } from '../../props/geometry.ts';
import { length } from '../../props/scalars.ts';
import { nodesOrChild } from '../../props/slots.ts';
import { mainAxisAlignment } from './flex.ts';

export const wrap = declareNode({
  props: {
    children: nodesOrChild,
    spacing: length.default(4).doc('The gap within a row.'),
    runSpacing: length.default(4).doc('The gap between rows.'),
    alignment: mainAxisAlignment.doc('Within each row.'),
    ...size,
  },
  keepsSize: hasSize,
  layout(context) {
    const { width, height } = context.props;
    const inner = { ...loosen(fix(context.constraints, width)), y: 'unbounded' as const };
    const placed = context.children().map((child) => context.place(child, inner));
    return { ...aroundAll(placed), width, height };
  },
});
