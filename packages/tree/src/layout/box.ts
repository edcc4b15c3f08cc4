import type { ComponentExtension } from '@fa-widget/core';
import type { Target } from '@fa-widget/core/target';
import type { Control } from '../inspect/control.ts';
import type { commonProps, Edges, Effects } from '../props/common.ts';
import type { Fields, Ignored, WrittenObject, Values } from '../props/prop.ts';
import type { Axis, Constraints } from './constraints.ts';

// A box has a declaration and a declaration lays out boxes, so their types share a file.

/** A node with its type resolved and its props read. */
export interface Node<Props = WrittenObject> {
  type: string;
  declaration: NodeDeclaration;
  props: Props;
  common: Effects & {
    key?: string;
    positioned?: Edges;
    semanticsLabel?: string;
    textDirection?: 'ltr' | 'rtl';
  };
  /** The node as the widget wrote it. */
  written: WrittenObject;
  /** Such as `root.children[2].child`. */
  path: string;
  /** The parent's prop that holds it. */
  slot: string;
  /** The widget did not write it. */
  implied: boolean;
}

/** One axis of a box: all that the parent has, the content up to that, or the content uncapped. */
export type Extent = 'fill' | 'hug' | 'free';

/** A node, laid out. It is the same object for as long as the node and its constraints are. */
export interface Box<Props = WrittenObject, Detail = unknown> extends Node<Props> {
  constraints: Constraints;
  role: Role | undefined;
  x: Extent;
  y: Extent;
  /** An explicit size, which a `hug` extent caps. */
  width: number | undefined;
  height: number | undefined;
  detail: Detail;
  children: Box[];
  /** The axes that the node must fill but that have no bound. It takes its content's size there. */
  starved: readonly Axis[];
  /** How many nodes in this subtree lack a bounded height. */
  starvedHeights: number;
  /** Something in this subtree chose by the width on offer. */
  readsWidth: boolean;
}

/** What a parent tells a direct child besides its constraints. */
export type Role = 'in-row' | 'in-column' | 'in-stack' | 'aligned';

export interface LayoutContext<Props> {
  props: Props;
  /** The node as the widget wrote it. */
  written: WrittenObject;
  constraints: Constraints;
  role: Role | undefined;
  locale: string;
  /** The node in a slot, if there is one. */
  child(slot?: keyof Props & string): Node | undefined;
  children(slot?: keyof Props & string): Node[];
  /** A node that lies deeper in a prop. `at` goes on from this node's path, as `[2]` or `.price` do. */
  nested(written: WrittenObject, at: string): Node;
  /** A node that the widget did not write, such as the column round a container's `children`. */
  implied(written: WrittenObject): Node;
  /** Lays a child out and appends it to this box's `children`. */
  place(child: Node, constraints: Constraints, role?: Role): Box;
  place(child: Node | undefined, constraints: Constraints, role?: Role): Box | undefined;
}

/** What a node asks for. The pass settles it against the constraints. */
export interface Sizing<Detail = unknown> {
  width?: number;
  height?: number;
  /** Takes all of a bounded axis. With `must`, an unbounded one is a layout error in Fa. */
  fillsX?: boolean | 'must';
  fillsY?: boolean | 'must';
  /** The outcome depends on `constraints.maxWidth`. */
  readsWidth?: boolean;
  /** Whatever else the view needs to know. */
  detail?: Detail;
}

interface Behaviour<F extends Fields, Detail> {
  ignored?: Ignored;
  /** Whether the node keeps its own size under a tight parent, centred in the slot. */
  keepsSize?(props: Values<F>, written: WrittenObject): boolean;
  /** Without it the node has no children and hugs its content. */
  layout?(context: LayoutContext<Values<F>>): Sizing<Detail>;
  /** The strings that the node itself shows. */
  texts?(props: Values<F>, detail: Detail): (string | undefined)[];
  /** How many of `texts` are read before the first child's, or before each child's. Default: all. */
  textsBeforeChild?(props: Values<F>, detail: Detail): number | number[] | undefined;
  /** Whether the keyboard can reach a part of it that is no control. */
  takesFocus?(props: Values<F>, detail: Detail): boolean;
  /** What a user can operate, for driving a widget without a DOM. */
  controls?(props: Values<F>, detail: Detail): Control[];
}

export interface NodeSpec<F extends Fields, Detail> extends Behaviour<F, Detail> {
  props: F;
  /** Marks an addition of the `web` target. On `fa` the type is unknown. */
  webOnly?: true;
  /** The embedder's element that it stands for. */
  component?: ComponentExtension;
  /** What the node does otherwise on the `web` target. */
  web?: Partial<Behaviour<NoInfer<F>, NoInfer<Detail>>>;
}

export interface NodeDeclaration<F extends Fields = Fields, Detail = unknown> extends NodeSpec<
  F,
  Detail
> {
  /** The target whose props it reads. `props` and `common` hold those of both, with their marks. */
  target: Target;
  on(target: Target): NodeDeclaration<F, Detail>;
  /** The common props that the node's own do not replace. */
  common: Fields;
  readProps(written: WrittenObject): Values<F>;
  readCommon(written: WrittenObject): Partial<Values<typeof commonProps>>;
}
