import { expect, test } from 'vitest';
import { checkTree } from './check-tree.ts';

test.each([
  ['the longest numbers', Array(100).fill(-0.0000012345678901234567)],
  ['those under empty keys', Array(100).fill({ '': -0.0000012345678901234567 })],
  ['escapes', '\0'.repeat(100)],
  ['letters of three bytes', '漢'.repeat(100)],
])('the byte limit is exact for %s', (_name, tree) => {
  const bytes = Buffer.byteLength(JSON.stringify(tree));
  const check = (treeBytes) => () => checkTree(tree, { treeNodes: 1000, treeDepth: 10, treeBytes });
  expect(check(bytes)).not.toThrow();
  expect(check(bytes - 1)).toThrow('treeBytes');
});
