import { isObject } from '@fa-widget/core';
import { parse, type AnyNode, type ObjectExpression, type Property } from 'acorn';

export interface Span {
  from: number;
  to: number;
}

/** What a message about code names: `jsr.view`, `Intl`, `handleEvent`, or one of the web's globals. */
const API_NAMES = /\bjsr(\.\w+)+|\b[a-z]*[A-Z]\w{2,}|\b(atob|btoa|crypto)\b/g;

function* walk(value: unknown): Generator<AnyNode> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value && 'start' in value) yield value as AnyNode;
  for (const child of Object.values(value)) yield* walk(child);
}

function syntaxOf(source: string): AnyNode[] {
  try {
    const lenient = { allowAwaitOutsideFunction: true, allowReturnOutsideFunction: true };
    return [...walk(parse(source, { ecmaVersion: 'latest', ...lenient }))];
  } catch {
    return [];
  }
}

const spanOf = ({ start, end }: AnyNode): Span => ({ from: start, to: end });

const nameOf = ({ key }: Property) =>
  key.type === 'Literal' ? String(key.value) : key.type === 'Identifier' ? key.name : '';

const propsOf = ({ properties }: ObjectExpression) =>
  properties.filter((each): each is Property => each.type === 'Property' && !each.computed);

/** How much of a node an object literal spells out. Zero if it contradicts the node. */
function likeness(literal: ObjectExpression, node: Record<string, unknown>): number {
  let score = 0;
  for (const prop of propsOf(literal)) {
    const actual = node[nameOf(prop)];
    if (prop.value.type !== 'Literal') score += actual === undefined ? 0 : 1;
    else if (prop.value.value === actual) score += 2;
    else return 0;
  }
  return propsOf(literal).some((prop) => nameOf(prop) === 'type') ? score : 0;
}

/** The node of a tree at a path such as `root.children[2].child`. */
export const nodeAt = (tree: unknown, path: string): unknown =>
  (path.match(/\w+/g) ?? [])
    .slice(1)
    .reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], tree);

/**
 * Finds where in a source a diagnostic belongs. A tree has no line numbers, so a node is matched
 * with the object literal most like it. Where two are as alike, no place is better than a wrong one.
 */
export function locator(source: string) {
  const syntax = syntaxOf(source);
  const literals = syntax.filter((each) => each.type === 'ObjectExpression');

  function ofNode(node: Record<string, unknown>, message: string): Span | undefined {
    const scores = literals.map((literal) => likeness(literal, node));
    const best = scores.reduce((most, score) => Math.max(most, score), 1);
    const [literal, rival] = literals.filter((_, index) => scores[index] === best);
    if (!literal || rival) return undefined;
    const props = propsOf(literal);
    // The node's type is in most messages, and may be a prop's name too: "this text".
    const words = message.replace(/\b(this|an?) \w+/gi, '').match(/\w+/g) ?? [];
    const named = [...words, 'type'].flatMap((word) =>
      props.filter((prop) => nameOf(prop) === word),
    );
    return spanOf(named[0]!);
  }

  function ofCode(message: string): Span | undefined {
    const names: string[] = message.match(API_NAMES) ?? [];
    const use = syntax.find(
      ({ type, start, end }) =>
        (type === 'Identifier' || type === 'MemberExpression') &&
        names.includes(source.slice(start, end)),
    );
    return use && spanOf(use);
  }

  return ({ message, path, node }: { message: string; path?: string; node?: unknown }) => {
    if (!path) return ofCode(message);
    return isObject(node) ? ofNode(node, message) : undefined;
  };
}
