import { expect, test } from 'vitest';
import { resolveLimits } from './resolve-limits.ts';
import { ChatSession } from './session/chat-session.ts';
import { dynamicMessageTool } from './tools/dynamic-message.ts';

test('defaults fill in what is missing, and Infinity turns a limit off', () => {
  const changes = { a: undefined, b: null, c: Infinity, other: 1 };
  expect(resolveLimits({ a: 1, b: 2, c: 3 }, changes)).toEqual({ a: 1, b: 2, c: Infinity });
});

test.each([
  [NaN, 'NaN'],
  [-1, '-1'],
  ['5', '"5"'],
])('a session and a lone tool refuse a sourceBytes of %j', (sourceBytes, shown) => {
  const message = `limits.sourceBytes must be a number of at least 0 (got ${shown}).`;
  expect(() => new ChatSession({ limits: { sourceBytes } })).toThrow(message);
  expect(() => dynamicMessageTool({ limits: { sourceBytes } })).toThrow(message);
});
