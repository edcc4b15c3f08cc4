import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { fuzz } from '../../../../test/fuzz.ts';
import { dynamicMessageTool, requestSecretTool, runToolCalls } from '../index.ts';

const orJunk = (good) => fc.oneof({ weight: 3, arbitrary: good }, fc.jsonValue(), fc.double());
const argumentsOf = (fields) => {
  const object = fc.record(fields, { requiredKeys: Object.keys(fields).slice(0, 1) });
  return orJunk(
    fc.oneof(
      object,
      object.map((args) => JSON.stringify(args)),
      fc.string(),
    ),
  );
};

/** Any arguments end in a sound request or a clean error, and the run must meet both. */
async function holds(createTool, args, expectSound) {
  const outcomes = new Set();
  const property = fc.asyncProperty(args, async (given) => {
    const callback = vi.fn(() => null);
    const tool = createTool({ callback });
    const call = { id: 'a', name: tool.name, arguments: given };
    const [{ isError, text }] = await runToolCalls([call], { tools: [tool] });
    outcomes.add(isError);
    expect(callback).toHaveBeenCalledTimes(isError ? 0 : 1);
    if (isError) expect(text).not.toContain('uncaught exception');
    else expectSound(...callback.mock.calls[0]);
  });
  await fc.assert(property, fuzz(500));
  expect(outcomes.size).toBe(2);
}

test('dynamic_message hands its host only sound requests', async () => {
  const args = argumentsOf({
    title: orJunk(fc.string({ unit: 'binary' })),
    jsSource: orJunk(fc.string()),
    initialState: orJunk(fc.dictionary(fc.string(), fc.jsonValue())),
    heightHint: orJunk(fc.oneof(fc.integer(), fc.double().map(String))),
  });
  await holds(
    dynamicMessageTool,
    args,
    ({ title, jsSource, initialState = {}, heightHint = 1 }) => {
      expect(title.trim()).not.toBe('');
      expect(jsSource).toBeTypeOf('string');
      expect(JSON.stringify(initialState)).toMatch(/^{/);
      expect(Number.isFinite(heightHint) && heightHint > 0).toBe(true);
    },
  );
});

test('request_secret prompts only for a sound name and reason', async () => {
  const args = argumentsOf({
    name: orJunk(fc.stringMatching(/^[A-Za_1]{0,6}$/)),
    reason: orJunk(fc.string()),
  });
  await holds(requestSecretTool, args, (name, reason) => {
    expect(name).toMatch(/^[A-Z][A-Z0-9_]*$/);
    expect(reason.trim()).not.toBe('');
  });
});
