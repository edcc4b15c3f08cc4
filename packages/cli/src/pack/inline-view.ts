import { withOwnView } from '@fa-widget/sandbox/packed-view';
import type { AnyNode } from 'acorn';
import { nodesOf, parseSource } from '../syntax/nodes-of.ts';

const nameOf = (node: AnyNode) =>
  node.type === 'Identifier' ? node.name : node.type === 'Literal' ? String(node.value) : undefined;

const isView = (node: AnyNode) =>
  node.type === 'MemberExpression' &&
  nameOf(node.object) === 'jsr' &&
  nameOf(node.property) === 'view';

/** The keys that an expression spells out: in an object, or through a variable that holds one. */
function keysOf(value: AnyNode | null | undefined, nodes: AnyNode[]): string[] {
  if (value?.type === 'Identifier') {
    const declared = nodes.find(
      (node) => node.type === 'VariableDeclarator' && nameOf(node.id) === value.name,
    );
    const others = nodes.filter((node) => node !== declared);
    return declared?.type === 'VariableDeclarator' ? keysOf(declared.init, others) : [];
  }
  if (value?.type !== 'ObjectExpression') return [];
  return value.properties.flatMap((property) => {
    if (property.type === 'SpreadElement') return keysOf(property.argument, nodes);
    return property.computed ? [] : (nameOf(property.key) ?? []);
  });
}

/** The source with `jsr.view` put in front of it, if it uses that. */
export function inlineView(code: string): string {
  const nodes = Array.from(nodesOf(parseSource(code)), ([node]) => node);
  if (!nodes.some(isView)) return code;
  const keys = nodes.flatMap((node) =>
    node.type === 'CallExpression' && isView(node.callee) ? keysOf(node.arguments[0], nodes) : [],
  );
  return withOwnView(code, [...new Set(keys)]);
}
