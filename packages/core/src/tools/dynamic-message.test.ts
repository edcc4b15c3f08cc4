import { expect, test, vi } from 'vitest';
import { never, textOf, WIDGET } from '../test/calls.ts';
import { dynamicMessageTool } from './dynamic-message.ts';

test('a valid call reaches the callback untrimmed, without its absent fields', async () => {
  const callback = vi.fn(() => 'dm-1');
  const args = { title: ' Poll', jsSource: '', heightHint: null, extra: 1 };
  expect(await textOf(dynamicMessageTool({ callback }).execute(args))).toBe(
    "Dynamic message ' Poll' presented to the user (widget dm-1). User interactions with it arrive as [widget  Poll] user messages.",
  );
  expect(callback.mock.calls[0]).toStrictEqual([
    { title: ' Poll', jsSource: '' },
    { signal: expect.any(AbortSignal) },
  ]);
});

test('null from the callback is a decline', async () => {
  expect(await textOf(dynamicMessageTool({ callback: () => null }).execute(WIDGET))).toBe(
    'The host declined to present the widget (per-run presentation cap reached or no chat session). Present your content as plain text instead.',
  );
});

test.each([
  [{ title: ' \n', jsSource: 1 }, 'title must be a non-empty string'],
  [{ title: 'x'.repeat(201) }, 'title must be at most 200 characters'],
  [{ jsSource: 1, initialState: [] }, 'jsSource must be a string'],
  [
    { jsSource: `${'é'.repeat(32_768)}x` },
    'jsSource must be at most 65536 UTF-8 bytes (got 65537)',
  ],
  [{ initialState: [], heightHint: 0 }, 'initialState must be a JSON object when present'],
  [
    { initialState: { a: 'x'.repeat(1024 * 1024) } },
    'initialState must be at most 1048576 UTF-8 bytes (got 1048584)',
  ],
  ...[0, -1, NaN, Infinity, '2'].map((heightHint) => [
    { heightHint },
    'heightHint must be a positive number when present',
  ]),
  [
    {},
    'This host cannot present interactive widgets (no dynamic message surface is installed). Present your content as plain text instead.',
  ],
])('the first failed check is reported (%#)', async (args, message) => {
  await expect(dynamicMessageTool().execute({ ...WIDGET, ...args })).rejects.toMatchObject({
    message,
  });
});

test('arguments exactly at their limits pass', async () => {
  const args = { title: '😀'.repeat(200), jsSource: 'é'.repeat(32_768), heightHint: 0.5 };
  const tool = dynamicMessageTool({ callback: () => 'dm-1' });
  expect(await textOf(tool.execute(args))).toContain('presented');
});

test('a changed limit is enforced, and told to the model', async () => {
  const tool = dynamicMessageTool({ limits: { sourceBytes: 5, titleLength: undefined } });
  expect(tool.description).toContain('at most 5 UTF-8 bytes');
  await expect(tool.execute(WIDGET)).rejects.toThrow('at most 5 UTF-8 bytes (got 14)');
});

test('an abort comes before any check, and unblocks a callback that never settles', async () => {
  const tool = dynamicMessageTool({ callback: never });
  await expect(tool.execute({}, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    message: 'run was aborted — tool not started',
  });

  const controller = new AbortController();
  const waiting = tool.execute(WIDGET, { signal: controller.signal });
  controller.abort('user left');
  await expect(waiting).rejects.toThrow('tool not started (cancel reason: user left)');
});
