import type { SandboxLimits } from '../limits.ts';
import { LimitPassed } from './limit-passed.ts';

/** Lists and props lie between one node and the next, but never this many on average. */
const LEVELS_PER_NODE = 4;
/** The most JSON for one counted byte: a number of 25 characters under an empty key, and a comma. */
const MOST_GROWTH = 29;

/** @throws LimitPassed if the tree has too many nodes, levels or bytes. */
export function checkTree(tree: unknown, limits: SandboxLimits): void {
  let nodes = 0;
  // A shared object counts each time it is used, so a small graph cannot unfold into a huge text.
  let leastBytes = 0;

  function visit(value: unknown, inSlot: boolean, depth: number, level: number): void {
    leastBytes += typeof value === 'string' ? value.length + 2 : 1;
    if (leastBytes > limits.treeBytes) throw new LimitPassed('treeBytes');
    const isObject = typeof value === 'object' && value !== null;
    const isList = Array.isArray(value);
    if (!isList && (inSlot || (isObject && 'type' in value))) {
      if (++nodes > limits.treeNodes) throw new LimitPassed('treeNodes');
      if (++depth > limits.treeDepth) throw new LimitPassed('treeDepth');
    }
    if (!isObject) return;
    if (level > limits.treeDepth * LEVELS_PER_NODE) throw new LimitPassed('treeDepth');
    if (isList) {
      for (const item of value) visit(item, inSlot, depth, level + 1);
      return;
    }
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key];
      if (item === undefined) continue;
      leastBytes += key.length;
      visit(item, key === 'child' || key === 'children', depth, level + 1);
    }
  }

  visit(tree, false, 0, 0);
  if (leastBytes * MOST_GROWTH <= limits.treeBytes) return;
  const json = JSON.stringify(tree ?? null);
  const mayBeTooLarge = json.length * 3 > limits.treeBytes;
  if (mayBeTooLarge && new TextEncoder().encode(json).length > limits.treeBytes) {
    throw new LimitPassed('treeBytes');
  }
}
