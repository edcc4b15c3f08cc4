import Anthropic from '@anthropic-ai/sdk';
import { expect, test, vi } from 'vitest';
import { connectMessages, messagesLoop } from '../usage/anthropic-loop.ts';
import { events, grantingSession, KEY, ORIGIN, provide, SECRET, WIDGET } from './test/provider.ts';

test('each tool_use gets a tool_result, with errors flagged', async () => {
  const use = (id, name, input) => ({ type: 'tool_use', id, name, input });
  const content = [
    { type: 'text', text: 'One moment.' },
    use('a', 'dynamic_message', WIDGET),
    use('b', 'dynamic_message', { ...WIDGET, title: ' ' }),
    use('c', 'request_secret', KEY),
  ];
  const bodies = provide('/v1/messages', [{ content }, { content: [] }]);
  const session = grantingSession();
  const client = new Anthropic({ baseURL: ORIGIN, apiKey: 'test', maxRetries: 0 });
  await messagesLoop(client, session, 'Hello');

  expect(bodies[0].tools[1]).toEqual({
    name: 'request_secret',
    description: session.tools[1].description,
    input_schema: session.tools[1].parameters,
  });
  expect(bodies[1].messages[2].content).toMatchObject([
    { type: 'tool_result', tool_use_id: 'a', is_error: false },
    {
      tool_use_id: 'b',
      is_error: true,
      content: 'Tool error (dynamic_message): title must be a non-empty string',
    },
    { tool_use_id: 'c', is_error: false },
  ]);
  expect(session.widgetForToolCall('a')).toMatchObject(WIDGET);
  expect(JSON.stringify(bodies)).not.toContain(SECRET);
});

function streamedUse(json, stop_reason) {
  const content_block = json
    ? { type: 'tool_use', id: 'a', name: 'dynamic_message', input: {} }
    : { type: 'text', text: 'Done.' };
  return events([
    { type: 'message_start', message: { role: 'assistant', content: [], usage: {} } },
    { type: 'content_block_start', index: 0, content_block },
    {
      type: 'content_block_delta',
      index: 0,
      delta: { type: 'input_json_delta', partial_json: json },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage: {} },
    { type: 'message_stop' },
  ]);
}

test('a connection never runs half a source, and an event reaches a model that saw its widget', async () => {
  const whole = JSON.stringify(WIDGET);
  const bodies = provide('/v1/messages', [
    streamedUse(whole.slice(0, whole.indexOf(',"initialState')), 'max_tokens'),
    streamedUse(whole, 'tool_use'),
    streamedUse('', 'end_turn'),
    streamedUse('', 'end_turn'),
  ]);
  const session = grantingSession();
  const titles = new Set();
  session.subscribe(() => session.drafts.forEach(({ title }) => titles.add(title)));
  connectMessages(new Anthropic({ baseURL: ORIGIN, apiKey: 'test', maxRetries: 0 }), session);
  session.send('Hello');
  await vi.waitUntil(() => bodies.length === 3 && !session.running, 20_000);
  expect(session.widgets.map(({ toolCallId }) => toolCallId)).toEqual(['a_2']);
  expect(titles).toContain('Poll');

  session.emit(session.widgets[0].id, 'vote');
  await vi.waitUntil(() => bodies.length === 4, 20_000);
  expect(bodies[3].messages).toMatchObject([
    { content: 'Hello' },
    { content: [{ id: 'a' }] },
    { content: [{ tool_use_id: 'a', is_error: true }] },
    { content: [{ id: 'a_2', input: WIDGET }] },
    { content: [{ tool_use_id: 'a_2', is_error: false }] },
    { content: [{ text: 'Done.' }] },
    { content: expect.stringMatching(/^\[widget Poll\] vote/) },
  ]);
});
