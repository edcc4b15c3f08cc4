import { declareNode } from '../declare-node.ts';
import { passThrough } from '../layout/sizing.ts';
import { text } from '../props/scalars.ts';
import { node } from '../props/slots.ts';

export const unknownTypeLabel = (type: string) => `Unknown type: ${type}`;

export const unknown = declareNode({
  summary: 'The box that names a type which does not exist.',
  props: { type: text.default('') },
  texts: ({ type }) => [unknownTypeLabel(type)],
});

export const pinned = declareNode({
  summary: 'A `{positioned, child}` entry of a stack that has no type of its own.',
  props: { child: node },
  layout: passThrough,
});
