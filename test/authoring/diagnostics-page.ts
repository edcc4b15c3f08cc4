import { STORE_ERROR_CODES } from '@fa-widget/core';
import { DIAGNOSTIC_CODES as RUNTIME_CODES, ERROR_CODES, REFUSAL_CODES } from '@fa-widget/runtime';
import { SANDBOX_DIAGNOSTICS } from '@fa-widget/sandbox';
import { DIAGNOSTIC_CODES as TREE_CODES } from '@fa-widget/tree/diagnostics';
import { LONGEST_WAIT_MS } from '../../packages/core/src/store/backoff.ts';
import { STORE_PATIENCE_MS } from '../../packages/core/src/store/guard-store.ts';

const table = (codes) =>
  [
    '| Code | Meaning |',
    '| --- | --- |',
    ...Object.entries(codes).map(([code, meaning]) => `| \`${code}\` | ${meaning} |`),
  ].join('\n');

const sandboxCodes = Object.fromEntries(
  Object.entries(SANDBOX_DIAGNOSTICS).map(([code, { message }]) => [code, message]),
);

const errorCodes = ({ ofStore }) =>
  Object.fromEntries(
    Object.entries(ERROR_CODES).filter(([code]) => STORE_ERROR_CODES.includes(code) === ofStore),
  );

export const diagnosticsPage = `<!-- Generated from the code by \`npm run generate\`. -->

# Diagnostics and errors

A **diagnostic** tells an author that something runs, but not as they may expect, or not on Fa. It has a stable \`code\`, a \`message\`, a \`fix\` and, if it is about a node, a \`path\` such as \`root.children[2].child\`. \`fa-widget check\` and Storybook's panel list them, and \`<fa-widget diagnostics>\` fires each as \`fa-diagnostic\`. One fault is told for at most three nodes of a tree.

An **error** is something that went wrong. It reaches the tile, the \`fa-error\` event and the agent. The findings about a manifest are in [Apps](apps.md).

## About the tree

${table(TREE_CODES)}

## About the code

${table({ ...sandboxCodes, ...RUNTIME_CODES })}

A scenario also reports \`mock-missing\` for a request that has no mock.

## Errors

${table(errorCodes({ ofStore: false }))}

## Store errors

When a [store](storage.md) fails, the widget and the chat go on in memory. A store that gives no answer within ${STORE_PATIENCE_MS / 1000} s counts as silent. A write that is tried again is sent after the next one that succeeds, and at growing intervals of up to ${LONGEST_WAIT_MS / 1000} s.

${table(errorCodes({ ofStore: true }))}

## Refused service calls

When a [service call](bridge.md) fails, the widget sees only a message. The call log adds one of these codes.

${table(REFUSAL_CODES)}
`;
