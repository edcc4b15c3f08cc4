import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { ChatSession, createSecretStore, textOutput, widgetTool } from '@fa-widget/core';
import OpenAI from 'openai';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectChat } from '../usage/openai-loops.ts';
import { browserOn } from './test/browser-on.ts';
import { standIn } from './test/stand-in.ts';

const WIDGET = { title: 'Poll', jsSource: 'jsr.render({})' };
const present = { tool: 'dynamic_message', args: WIDGET };
const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });

const CONNECTIONS = {
  connectAiSdkChat(baseURL, session, options) {
    const model = createOpenAICompatible({ name: 'test', baseURL })('test');
    return browserOn(model, session, createSecretStore(), options).connection;
  },
  'openAiChat.connect': (baseURL, session, options) =>
    connectChat(new OpenAI({ baseURL, apiKey: 'test', maxRetries: 0 }), session, options),
};

describe.for(Object.keys(CONNECTIONS))('%s', (name) => {
  async function start(replies, options?) {
    const model = await standIn(replies);
    const session = new ChatSession({ editing: true });
    const connection = CONNECTIONS[name](model.url, session, options);
    onTestFinished(connection.disconnect);
    const after = (count) => until(() => model.requests.length >= count && !session.running);
    session.send('Go');
    return { model, session, connection, after };
  }

  test.for([0, 30])('goes on after Stop at character %i of a call', async (upTo) => {
    const { model, session, connection, after } = await start([
      { ...present, upTo, end: 'stall' },
      'Fine.',
    ]);
    await until(() => session.drafts.some(({ title }) => upTo === 0 || title === 'Poll'));
    connection.stop();
    await after(1);
    expect([connection.ending, session.drafts, session.widgets]).toEqual(['stopped', [], []]);

    session.send('Again');
    await after(2);
    expect([connection.ending, model.heard().at(-1)]).toEqual([undefined, 'user: Again']);
  });

  test.for([
    ['drop', 0],
    ['drop', 30],
    ['length', 30],
    ['error', 30],
  ])('runs no half call, and goes on, after a %s at character %i', async ([end, upTo]) => {
    const { model, session, after } = await start([{ ...present, upTo, end }, 'Sorry.', 'Fine.']);
    await after(1);
    const count = model.requests.length;
    session.send('Again');
    await after(count + 1);
    expect(session.widgets).toEqual([]);
    expect(model.heard().at(-1)).toMatch(/Again$/);
  });

  test.for([
    ['failed', { text: 'Half', end: 'error' }, 'Overloaded'],
    ['failed', { status: 500 }, expect.stringContaining('The model is away.')],
    ['cut', { text: 'Half', end: 'length' }, undefined],
    ['empty', { text: '' }, undefined],
  ])('marks a reply as %s, and a retry asks once more: %j', async ([ending, reply, error]) => {
    const { model, connection, after } = await start([reply, 'Whole.']);
    await after(1);
    expect([connection.ending, connection.error]).toEqual([ending, error]);

    connection.retry();
    connection.retry();
    await after(2);
    expect([connection.ending, model.heard()]).toEqual([undefined, ['user: Go']]);
  });

  test('Stop also drops a notice that waits', async () => {
    const { model, session, connection, after } = await start([
      present,
      { end: 'stall' },
      'Hello.',
    ]);
    await until(() => model.requests.length === 2);
    session.reportError(session.widgets[0].id, { kind: 'load', message: 'boom' });
    expect(session.pending).toHaveLength(1);
    connection.stop();
    await after(2);
    session.send('Hi');
    await after(3);
    expect(model.heard().join()).not.toContain('boom');
  });

  test('gives up on a model that stalls', async () => {
    const { connection } = await start([{ text: 'Half', end: 'stall' }], { stallMs: 500 });
    await until(() => connection.ending);
    expect(connection.error).toBe('The model sent nothing for 0.5 s.');
  });

  test('marks the cap on turns, and a retry goes on from it', async () => {
    const { model, connection, after } = await start([present, present, 'Done.'], { maxTurns: 2 });
    await after(2);
    expect(connection.ending).toBe('capped');
    connection.retry();
    await after(3);
    expect(model.heard().at(-1)).toMatch(/^tool: /);
  });

  test('keeps two calls with one id apart, and an event reaches a model that saw both', async () => {
    const second = { ...present, args: { ...WIDGET, title: 'Second' } };
    const { model, session, after } = await start([present, 'One.', second, 'Two.']);
    await after(2);
    session.emit(session.widgets[0].id, 'more');
    await after(4);
    expect(session.widgetForToolCall('call_0').title).toBe('Poll');
    expect(session.widgetForToolCall('call_0_2').title).toBe('Second');
    expect(
      model
        .heard()
        .map((line) => line.split(':')[0])
        .join(' '),
    ).toBe('user calls tool assistant user calls tool');
  });

  test('presents a widget that is a tool of its own', async () => {
    const parameters = { type: 'object', properties: { seats: { type: 'number' } } };
    const tools = [
      widgetTool({ name: 'seats', description: 'Seats.', parameters, source: WIDGET.jsSource }),
    ];
    const { model, session, after } = await start(
      [{ tool: 'seats', args: { seats: 2 } }, 'Pick.'],
      { tools },
    );
    await after(2);
    expect(model.requests[0].body.tools.map((tool) => tool.function.name)).toContain('seats');
    expect(session.widgetForToolCall('call_0').initialState).toEqual({ seats: 2 });
  });

  test("answers the editing tools and the embedder's own", async () => {
    const parameters = { type: 'object', properties: {} };
    const execute = async () => textOutput('Noon.');
    const tools = [{ name: 'clock', description: 'The time.', parameters, tier: 'read', execute }];
    const replies = [present, 'One.', undefined, { tool: 'clock', args: {} }, 'Two.'];
    const { model, session, after } = await start(replies, { tools });
    await after(2);
    const [{ id }] = session.widgets;
    replies[2] = { tool: 'update_widget', args: { widgetId: id, state: { votes: 3 } } };
    session.send('Change it');
    await after(5);
    expect((await session.readWidget(id)).storage).toEqual({ votes: 3 });
    expect(model.heard().at(-1)).toBe('tool: Noon.');
  });
});
