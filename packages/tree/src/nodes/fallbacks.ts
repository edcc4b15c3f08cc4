import { declareNode } from '../declare-node.ts';
import { passThrough } from '../layout/sizing.ts';
import { text } from '../props/scalars.ts';
import { node } from '../props/slots.ts';

export const unknownTypeLabel = (type: string) => `Unknown type: ${type}`;

export const unknown = declareNode({
  props: { type: text.default('') },
  texts: ({ type }) => [unknownTypeLabel(type)],
});

export const pinned = declareNode({
  props: { child: node },
  layout: passThrough,
});
