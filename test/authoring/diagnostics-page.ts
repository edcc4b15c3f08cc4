import { DIAGNOSTIC_CODES as RUNTIME_CODES, ERROR_CODES } from '@fa-widget/runtime';
import { SANDBOX_DIAGNOSTICS } from '@fa-widget/sandbox';
import { DIAGNOSTIC_CODES as TREE_CODES } from '@fa-widget/tree/diagnostics';

const table = (codes) =>
  [
    '| Code | Meaning |',
    '| --- | --- |',
    ...Object.entries(codes).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`),
  ].join('\n');

const sandboxCodes = Object.fromEntries(
  Object.entries(SANDBOX_DIAGNOSTICS).map(([code, { message }]) => [code, message]),
);

export const diagnosticsPage = `<!-- Generated from the code by \`npm run generate\`. -->

# Diagnostics and errors

A **diagnostic** tells an author that something runs, but not as they may expect, or not on Fa. It has a stable \`code\`, a \`message\`, a \`fix\` and, if it is about a node, a \`path\` such as \`root.children[2].child\`. \`fa-widget check\` and Storybook's panel list them, and \`<fa-widget diagnostics>\` fires each as \`fa-diagnostic\`. One fault is told for at most three nodes of a tree.

An **error** is something that went wrong. It reaches the tile, the \`fa-error\` event and the agent. The reasons for a refused service call are in the [bridge reference](bridge.md), and manifest findings in [Apps](apps.md).

## About the tree

${table(TREE_CODES)}

## About the code

${table({ ...sandboxCodes, ...RUNTIME_CODES })}

A scenario also reports \`mock-missing\` for a request that has no mock.

## Errors

${table(ERROR_CODES)}
`;
