import type { NodeDeclaration, Role } from '../declare-node.ts';
import type { DrawnType, drawnNodes } from '../nodes/index.ts';
import type { Edges, Effects } from '../props/common.ts';
import type { JsonObject } from '../props/prop.ts';
import type { Axis, Constraints } from './constraints.ts';

/** A node with its type resolved and its props read. */
export interface Node<Props = JsonObject> {
  type: string;
  declaration: NodeDeclaration;
  props: Props;
  common: Effects & { key?: string; positioned?: Edges };
  /** The node as the widget wrote it. */
  written: JsonObject;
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
export interface Box<Props = JsonObject, Detail = unknown> extends Node<Props> {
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

type Declared<T extends DrawnType> = (typeof drawnNodes)[T];

export type PropsOf<T extends DrawnType> = ReturnType<Declared<T>['readProps']>;

export type BoxOf<T extends DrawnType> = Box<
  PropsOf<T>,
  Exclude<ReturnType<NonNullable<Declared<T>['layout']>>['detail'], undefined>
>;
