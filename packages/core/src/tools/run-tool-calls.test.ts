import { expect, test, vi } from 'vitest';
import { never, present, settle, tool } from '../test/calls.ts';
import { ApprovalPolicy } from './approval.ts';
import { dynamicMessageTool } from './dynamic-message.ts';
import { runToolCalls } from './run-tool-calls.ts';

const call = (name, args = {}) => ({ id: name, name, arguments: args });
const texts = async (calls, options) =>
  (await runToolCalls(calls, options)).map(({ text }) => text);

test('arguments are coerced to the schema, on a copy', async () => {
  const callback = vi.fn(() => 'dm-1');
  const given = present({ title: 7, jsSource: true, heightHint: '240', initialState: null });
  await runToolCalls([given], { tools: [dynamicMessageTool({ callback })] });
  expect(callback.mock.calls[0][0]).toEqual({ title: '7', jsSource: 'true', heightHint: 240 });
  expect(given.arguments.title).toBe(7);
});

test('every violation is listed, in schema order', async () => {
  const args = { heightHint: '', initialState: '[]', jsSource: [1] };
  const [result] = await runToolCalls([call('dynamic_message', args)], {
    tools: [dynamicMessageTool()],
  });
  expect(result).toEqual({
    toolCallId: 'dynamic_message',
    toolName: 'dynamic_message',
    isError: true,
    text: [
      'Tool error (dynamic_message): Validation failed for tool "dynamic_message":',
      '  - title: missing required parameter',
      '  - jsSource: expected string, got [1]',
      '  - initialState: expected object, got "[]"',
      '  - heightHint: expected number, got ""',
      '',
      'Received arguments:',
      JSON.stringify(args),
    ].join('\n'),
  });
});

test('arguments may be JSON text, and must be an object', async () => {
  const tools = [tool('echo', (args) => JSON.stringify(args))];
  const calls = ['{"a":1}', '', '[1]', '{"a"'].map((args) => call('echo', args));
  expect(await texts(calls, { tools })).toEqual([
    '{"a":1}',
    '{}',
    expect.stringContaining('arguments: expected object, got [1]'),
    expect.stringContaining('arguments: not valid JSON'),
  ]);
});

test('only an unexpected throw gets the hint, and no failure stops later calls', async () => {
  const tools = [dynamicMessageTool(), tool('broken', () => Promise.reject(new TypeError('')))];
  expect(await texts([present({ title: '' }), call('missing'), call('broken')], { tools })).toEqual(
    [
      'Tool error (dynamic_message): title must be a non-empty string',
      'Tool missing not found',
      'Tool error (broken): <no error message>\nThis is an uncaught exception inside the harness tool implementation - not a command failure. The tool may be unavailable in this environment; skip it or use a different approach.',
    ],
  );
});

test.each([
  ['parallel', ['start a', 'start b', 'end b', 'end a']],
  ['sequential', ['start a', 'end a', 'start b', 'end b']],
])('one %s tool decides the order of the batch', async (executionMode, order) => {
  const log = [];
  const results = await texts([call('a'), call('b')], {
    tools: [tool('a', () => settle().then(() => 'A')), tool('b', () => 'B', { executionMode })],
    onStart: ({ name }) => log.push(`start ${name}`),
    onResult: ({ toolName }) => log.push(`end ${toolName}`),
  });
  expect(log).toEqual(order);
  expect(results).toEqual(['A', 'B']);
});

test('an abort ends a tool that ignores it, and the rest do not start', async () => {
  const controller = new AbortController();
  const later = vi.fn();
  const tools = [
    tool('stuck', () => (controller.abort(), never()), { executionMode: 'sequential' }),
    tool('later', later),
  ];
  expect(await texts([call('stuck'), call('later')], { tools, signal: controller.signal })).toEqual(
    ['Tool error (stuck): run was aborted — tool not started', 'Operation aborted'],
  );
  expect(later).not.toHaveBeenCalled();
});

test('an abort during approval means that the tool never starts', async () => {
  const controller = new AbortController();
  const prompt = () => (controller.abort(), never());
  const approval = new ApprovalPolicy({ mode: 'always-ask', prompt });
  const options = { tools: [tool('a', () => 'ran')], approval, signal: controller.signal };
  expect(await texts([call('a')], options)).toEqual(['Operation aborted']);
});

const noUi = (why) =>
  `Tool "a" requires approval (${why}), but no approval UI is available. The call was denied.`;

test.each([
  [{}, 'exec', 'ran'],
  [{ mode: 'unattended' }, 'exec', 'ran'],
  [{ mode: 'write' }, 'read', 'ran'],
  [{ mode: 'write' }, undefined, noUi('Mode "write" requires approval for exec tools')],
  [{ mode: 'always-ask' }, 'read', noUi('Mode "always-ask" requires approval for every tool call')],
  [{ mode: 'always-ask', rules: { a: 'allow' } }, 'exec', 'ran'],
  [{ mode: 'always-ask', prompt: () => 'deny' }, 'read', 'The user denied the "a" tool call.'],
  [{ rules: { a: 'deny' } }, 'read', 'Tool "a" is denied by the configured approval policy.'],
  [
    { rules: { a: { rule: 'prompt', origin: 'policy.json' } } },
    'read',
    noUi('Tool "a" is set to always ask for approval (from: policy.json)'),
  ],
])('approval %j of a %s tool', async (options, tier, text) => {
  const tools = [tool('a', () => 'ran', { tier })];
  expect(await texts([call('a')], { tools, approval: new ApprovalPolicy(options) })).toEqual([
    text,
  ]);
});

test.each([
  ['once', {}, 2],
  ['always', {}, 1],
  ['always', { a: 'prompt' }, 2],
])('answering %s with rules %j asks %i times in two calls', async (answer, rules, times) => {
  const prompt = vi.fn(() => answer);
  const options = {
    tools: [tool('a', () => 'ran', { executionMode: 'sequential' })],
    approval: new ApprovalPolicy({ mode: 'always-ask', rules, prompt }),
  };
  expect(await texts([call('a'), call('a')], options)).toEqual(['ran', 'ran']);
  expect(prompt).toHaveBeenCalledTimes(times);
});
