import { isObject, Prop, prop } from './prop.ts';

/** A slot for one node. Anything but an object is drawn as an empty box. */
export const node = prop<unknown>({ is: 'node' }, (value) => value);

/** A slot that shares its prop with another form, for use in `either`. */
export const nodeObject = prop({ is: 'node' }, (value) => (isObject(value) ? value : undefined));

/** A slot for several nodes. Every entry keeps its place, usable or not. */
export const nodes = new Prop<readonly unknown[]>(
  { is: 'list', item: node },
  (value) => (Array.isArray(value) ? value : undefined),
  [],
).alias('items');

/** The children of a row, column or wrap, for which a lone `child` is accepted. */
export const nodesOrChild = new Prop<readonly unknown[]>(
  nodes.kind,
  (value) => (isObject(value) ? [value] : nodes.read(value)),
  [],
).alias('items', 'child');
