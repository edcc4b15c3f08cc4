import type { Vocabulary } from '../nodes/vocabulary.ts';
import { isObject, type WrittenObject } from '../props/prop.ts';
import type { Box, Extent, LayoutContext, Node, Role, Sizing } from './box.ts';
import type { Axis, Bound, Constraints } from './constraints.ts';
import { LatestBox } from './latest-box.ts';
import { asksForAll, ownConstraints } from './own-constraints.ts';
import { readNode } from './read-node.ts';

const NO_AXES: readonly Axis[] = [];

// `shareUnchanged` gives every node object one place in one tree, so its path cannot go stale.
export const nodeAt = (vocabulary: Vocabulary, value: unknown, path: string, slot: string): Node =>
  (isObject(value) && LatestBox.of(value)) || readNode(vocabulary, value, path, slot);

class Context implements LayoutContext<WrittenObject> {
  readonly placed: Box[] = [];
  readonly props: WrittenObject;
  readonly written: WrittenObject;
  readonly #node: Node;

  constructor(
    readonly vocabulary: Vocabulary,
    node: Node,
    readonly constraints: Constraints,
    readonly role: Role | undefined,
  ) {
    this.#node = node;
    this.props = node.props;
    this.written = node.written;
  }

  get locale() {
    return this.vocabulary.locale;
  }

  child(slot = 'child') {
    const value = this.props[slot];
    return value == null
      ? undefined
      : nodeAt(this.vocabulary, value, `${this.#node.path}.${slot}`, slot);
  }

  children(slot = 'children') {
    const path = `${this.#node.path}.${slot}`;
    return (this.props[slot] as unknown[]).map((value, i) =>
      nodeAt(this.vocabulary, value, `${path}[${i}]`, slot),
    );
  }

  nested(written: WrittenObject, at: string) {
    return nodeAt(this.vocabulary, written, this.#node.path + at, at);
  }

  implied(written: WrittenObject) {
    return readNode(this.vocabulary, written, this.#node.path, 'child', true);
  }

  place(child: Node, constraints: Constraints, role?: Role): Box;
  place(child: Node | undefined, constraints: Constraints, role?: Role): Box | undefined;
  place(child: Node | undefined, constraints: Constraints, role?: Role) {
    const box = child && layOutNode(this.vocabulary, child, constraints, role);
    if (box) this.placed.push(box);
    return box;
  }
}

function extent(bound: Bound, size: number | undefined, fills: Sizing['fillsX']): Extent {
  if (bound === 'unbounded') return 'free';
  return bound === 'tight' || (fills && size === undefined) ? 'fill' : 'hug';
}

function starvedAxes({ x, y }: Constraints, sizing: Sizing) {
  let axes = NO_AXES;
  if (sizing.fillsX === 'must' && x === 'unbounded' && sizing.width === undefined) axes = ['x'];
  if (sizing.fillsY === 'must' && y === 'unbounded' && sizing.height === undefined) {
    axes = [...axes, 'y'];
  }
  return axes;
}

const stillHolds = (box: Box, { x, y, maxWidth }: Constraints, role: Role | undefined) =>
  box.constraints.x === x &&
  box.constraints.y === y &&
  box.role === role &&
  (!box.readsWidth || box.constraints.maxWidth === maxWidth);

/** Constraints go down, sizes come up. Nothing is measured: CSS is left to do the arithmetic. */
export function layOutNode(
  vocabulary: Vocabulary,
  node: Node,
  given: Constraints,
  role?: Role,
): Box {
  const { declaration, props, written } = node;
  const constraints = ownConstraints(node, given);
  const known = LatestBox.of(written);
  if (known && stillHolds(known, constraints, role)) return known;

  const context = new Context(vocabulary, node, constraints, role);
  let sizing = declaration.layout?.(context) ?? {};
  if (asksForAll(node, 'width')) sizing = { ...sizing, fillsX: 'must' };
  const starved = starvedAxes(constraints, sizing);
  const box: Box = {
    type: node.type,
    declaration,
    props,
    common: node.common,
    written,
    path: node.path,
    slot: node.slot,
    implied: node.implied,
    constraints,
    role,
    x: extent(constraints.x, sizing.width, sizing.fillsX),
    y: extent(constraints.y, sizing.height, sizing.fillsY),
    width: constraints.x === 'tight' ? undefined : sizing.width,
    height: constraints.y === 'tight' ? undefined : sizing.height,
    detail: sizing.detail,
    children: context.placed,
    starved,
    starvedHeights: starved.includes('y') ? 1 : 0,
    readsWidth: sizing.readsWidth ?? false,
  };
  for (const child of box.children) {
    box.starvedHeights += child.starvedHeights;
    box.readsWidth ||= child.readsWidth;
  }
  LatestBox.keep(box);
  return box;
}
