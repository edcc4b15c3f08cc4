import { either, shape } from './composites.ts';
import type { Values } from './prop.ts';
import { boolean, choice, fraction, length, number, text } from './scalars.ts';

/** Paint-only effects. A node's own prop of the same name takes the effect's place. */
export const effectProps = {
  ignorePointer: boolean.doc('Lets pointers through the whole subtree.'),
  offsetX: number,
  offsetY: number,
  scale: number,
  rotation: number.doc('Radians, about the centre.'),
  rotate: number.doc('Degrees; used if there is no rotation.'),
  blur: either(
    length,
    shape({ sigma: length }).map(({ sigma }) => sigma),
  ).doc('Blurs the node, not what is behind it.'),
  opacity: fraction,
};
export type Effects = Partial<Values<typeof effectProps>>;

export const edges = { left: number, top: number, right: number, bottom: number };
export type Edges = Values<typeof edges>;

/** What every node takes besides its own props. */
export const commonProps = {
  key: text.doc('Keeps the state of a node that moves among its siblings. Fa ignores it.'),
  positioned: shape(edges, {
    width: 'Set it on the node itself.',
    height: 'Set it on the node itself.',
  }).doc('Pins a direct child of a stack.'),
  semanticsLabel: text.alias('semanticLabel').doc('What a screen reader calls the node.').webOnly(),
  textDirection: choice('ltr', 'rtl')
    .doc('The side on which rows and fields start, in the whole subtree.')
    .webOnly(),
  ...effectProps,
};
