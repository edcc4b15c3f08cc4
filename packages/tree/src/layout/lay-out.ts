import type { Target } from '@fa-widget/core/target';
import type { Components } from '../nodes/component.ts';
import { vocabularyOf, type Vocabulary } from '../nodes/vocabulary.ts';
import { isObject } from '../props/prop.ts';
import type { Box } from './box.ts';
import { layOutNode, nodeAt } from './constraint-pass.ts';
import type { Constraints } from './constraints.ts';
import { shareUnchanged } from './share-unchanged.ts';

const ROOT_BOUNDS = {
  /** An app. */
  tight: { x: 'tight', y: 'tight' },
  /** Centred, at any size up to the box's. */
  loose: { x: 'loose', y: 'loose' },
  /** A chat tile. */
  scroll: { x: 'loose', y: 'unbounded' },
  /** A chat widget opened full screen. */
  'scroll-tight': { x: 'tight', y: 'unbounded' },
} satisfies Record<string, Omit<Constraints, 'maxWidth'>>;

export type Fit = keyof typeof ROOT_BOUNDS;

export const isFit = (value: unknown): value is Fit =>
  typeof value === 'string' && Object.hasOwn(ROOT_BOUNDS, value);

export interface LayoutOptions {
  fit?: Fit;
  /** The width of the box, for nodes that choose by width. */
  width?: number;
  /** Default: `fa`. */
  target?: Target;
  /** For the numbers and dates of tables and charts. Default: `en`. */
  locale?: string;
  /** An embedder's own node types. */
  components?: Components;
}

export interface Layout {
  root: Box;
  vocabulary: Vocabulary;
  /** The root needed a bounded height that a chat tile does not give, so it got the tile's own. */
  borrowsHeight: boolean;
  /** The tree that was given, if it was `sealed`. */
  source?: unknown;
}

const sealedTrees = new WeakSet<object>();

/** Promises that nothing in a tree will change, so what the next shares with it needs no comparing. */
export function sealed(tree: unknown) {
  if (isObject(tree)) sealedTrees.add(tree);
  return tree;
}

/**
 * Works out how every node of a tree is sized. Any value is accepted, and it never throws.
 * Given the layout of the tree before, it reuses the boxes of all that did not change.
 */
export function layOut(
  tree: unknown,
  { fit = 'tight', width = 360, target, locale, components }: LayoutOptions = {},
  previous?: Layout,
): Layout {
  const vocabulary = vocabularyOf(target, locale, components);
  const before = previous?.vocabulary === vocabulary ? previous : undefined;
  const written = shareUnchanged(tree, before?.root.written, before?.source);
  const source = isObject(tree) && sealedTrees.has(tree) ? tree : undefined;
  const node = nodeAt(vocabulary, written, 'root', 'root');
  const constraints: Constraints = { ...ROOT_BOUNDS[fit], maxWidth: width };
  const root = layOutNode(vocabulary, node, constraints);
  if (constraints.y === 'unbounded' && root.starvedHeights > 0) {
    const bounded = layOutNode(vocabulary, node, { ...constraints, y: 'tight' });
    if (bounded.starvedHeights < root.starvedHeights)
      return { root: bounded, vocabulary, borrowsHeight: true, source };
  }
  return { root, vocabulary, borrowsHeight: false, source };
}
