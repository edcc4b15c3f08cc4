import { isObject, truncate } from '@fa-widget/core';
import type { RunningWidget } from '@fa-widget/runtime';
import type { Findings, TreeNode } from '../protocol.ts';
import type { Mask } from '../recording/scenario-secrets.ts';
import type { StoryLog } from './story-log.ts';

const MOST_NODES = 2000;
const LONGEST_PROPS = 300;

export const NO_FINDINGS: Findings = {
  messages: [],
  calls: [],
  console: [],
  storage: {},
  state: null,
  nodes: [],
  errors: [],
  diagnostics: [],
};

/** What the panel lists of a widget. The runtime has masked its keys; `mask` knows of more. */
export function findingsOf(widget: RunningWidget, log: StoryLog, mask: Mask): Findings {
  const { diagnostics, ...logs } = log.read(widget);
  return {
    ...logs,
    diagnostics: diagnostics.map((found) => ({ ...found, path: mask(found.path) })),
    storage: mask(widget.storage()),
    state: mask(widget.state.exportedState ?? null),
    nodes: nodesOf(widget.state.tree, mask),
  };
}

const isNode = (value: unknown) => isObject(value) && typeof value.type === 'string';
const holdsNodes = (value: unknown) => [value].flat().some(isNode);

/** The tree as the widget wrote it, a row for each node. Masking comes before cutting. */
function nodesOf(tree: unknown, mask: Mask): TreeNode[] {
  const nodes: TreeNode[] = [];
  const visit = (value: unknown, path: string, depth: number) => {
    if (nodes.length >= MOST_NODES) return;
    if (Array.isArray(value))
      return value.forEach((item, index) => visit(item, `${path}[${index}]`, depth));
    if (!isNode(value)) return;
    const { type, ...rest } = value as { type: string };
    const entries = Object.entries(rest);
    const own = Object.fromEntries(entries.filter(([, item]) => !holdsNodes(item)));
    const props = truncate(JSON.stringify(mask(own)).slice(1, -1), LONGEST_PROPS, '…');
    nodes.push({ path: mask(path), depth, type: mask(type), props });
    for (const [key, item] of entries)
      if (holdsNodes(item)) visit(item, `${path}.${key}`, depth + 1);
  };
  visit(tree, 'root', 0);
  return nodes;
}
