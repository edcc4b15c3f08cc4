import { type AnyNode, parse } from 'acorn';

/** A source's syntax tree, by the rules of the sandbox. @throws SyntaxError */
export const parseSource = (code: string) =>
  parse(code, {
    ecmaVersion: 'latest',
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    locations: true,
  });

const isNode = (value: unknown): value is AnyNode =>
  typeof (value as Partial<AnyNode> | null)?.type === 'string';

/** Every node of a syntax tree with its parent, outer ones first. */
export function* nodesOf(node: AnyNode, parent?: AnyNode): Generator<[AnyNode, AnyNode?]> {
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (isNode(child)) yield* nodesOf(child, node);
}
