import { expect, test } from 'vitest';
import { z } from 'zod';
import { ChatSession, Conversation, runToolCalls, widgetTool } from '../index.ts';

const ORDER = {
  name: 'show_order',
  description: 'Shows an order.',
  parameters: z.object({ id: z.string(), items: z.array(z.number()).default([]) }),
  source: 'jsr.render({})',
};
const call = (args) => ({ id: 'c', name: 'show_order', arguments: args });
const run = async (session, args, more?) =>
  (await session.runToolCalls([call(args)], { tools: [widgetTool({ ...ORDER, ...more })] }))[0]
    .text;

test('the checked arguments become the state of a widget below the call', async () => {
  const session = new ChatSession({ limits: { sourceBytes: 5 } });
  const agent = {
    tools: [widgetTool(ORDER)],
    run: ({ callTools }) => callTools([call({ id: 7 })]),
  };
  const chat = new Conversation({ session, agent });
  chat.send('My order?');
  await chat.idle();
  expect(chat.entries[2]).toMatchObject({ role: 'widget', title: 'Show order' });
  expect((await session.readWidget(chat.entries[2].widgetId)).storage).toEqual({
    id: '7',
    items: [],
  });
});

test('a wrong argument is named, and shows nothing', async () => {
  const session = new ChatSession();
  expect(await run(session, { id: 'a', items: [1, 'x'] })).toContain('  - items[1]: ');
  expect(session.widgets).toEqual([]);
});

test('it takes a JSON Schema, a title and a target, and counts towards the cap', async () => {
  const session = new ChatSession({ limits: { widgetsPerRun: 1 } });
  const more = { parameters: { type: 'object' }, title: ({ id }) => `Order ${id}`, target: 'fa' };
  expect(await run(session, { id: 'a' }, more)).toContain("'Order a' presented");
  expect(session.widgets[0].target).toBe('fa');
  expect(await run(session, { id: 'b' }, more)).toContain('declined');
});

test('the model is not asked to mend a source that it did not write', async () => {
  const reviewing = (outcome) => new ChatSession({ trialBoot: async () => outcome });
  expect(await run(reviewing({ refusal: 'Broken.' }), { id: 'a' })).toContain(
    'Check the arguments',
  );
  expect(await run(reviewing({ findings: 'Too wide.' }), { id: 'a' })).toMatch(/user messages\.$/);
});

test('a mistake in setting it up is named', async () => {
  expect(() => widgetTool({ ...ORDER, name: 'show order' })).toThrow('name must be');
  expect(() => widgetTool({ ...ORDER, source: undefined })).toThrow('source');
  expect(() => widgetTool({ ...ORDER, parameters: z.string() })).toThrow('schema of an object');
  const [{ text }] = await runToolCalls([call({ id: 'a' })], { tools: [widgetTool(ORDER)] });
  expect(text).toContain('session.runToolCalls');
});
