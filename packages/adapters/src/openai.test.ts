import OpenAI from 'openai';
import { expect, test } from 'vitest';
import { chatLoop, connectResponses, responsesLoop } from '../usage/openai-loops.ts';
import { openAiChat } from './index.ts';
import {
  completion,
  events,
  grantingSession,
  KEY,
  ORIGIN,
  provide,
  SECRET,
  WIDGET,
} from './test/provider.ts';

const client = () => new OpenAI({ baseURL: ORIGIN, apiKey: 'test', maxRetries: 0 });

test('Responses: the calls are answered by id, and other output is passed over', async () => {
  const call = (call_id, name, args) => ({
    type: 'function_call',
    call_id,
    name,
    arguments: JSON.stringify(args),
  });
  const output = [
    { type: 'reasoning', summary: [] },
    call('a', 'dynamic_message', WIDGET),
    call('b', 'request_secret', KEY),
  ];
  const bodies = provide('/responses', [
    { id: 'r1', output },
    { id: 'r2', output: [] },
  ]);
  const session = grantingSession();
  await responsesLoop(client(), session, 'Hello');

  expect(bodies[0].tools).toMatchObject([
    { type: 'function', name: 'dynamic_message', strict: false, parameters: { type: 'object' } },
    { type: 'function', name: 'request_secret', strict: false },
  ]);
  expect(bodies[1].input).toEqual([
    {
      type: 'function_call_output',
      call_id: 'a',
      output: expect.stringContaining(`(widget ${session.widgetForToolCall('a').id})`),
    },
    { type: 'function_call_output', call_id: 'b', output: expect.stringContaining('$API_KEY') },
  ]);
  expect(JSON.stringify(bodies)).not.toContain(SECRET);
});

test('Chat Completions: a value that the user pasted is masked once it is known', async () => {
  const bodies = provide('/chat/completions', [
    completion([['a', 'request_secret', KEY]]),
    completion('Done'),
  ]);
  await chatLoop(client(), grantingSession(), `My key is ${SECRET}`);

  expect(bodies[0].tools[0].function).toMatchObject({ name: 'dynamic_message', strict: false });
  expect(bodies[1].messages).toMatchObject([
    { role: 'user', content: 'My key is ***' },
    { role: 'assistant' },
    { role: 'tool', tool_call_id: 'a', content: expect.stringContaining('Secret API_KEY') },
  ]);
});

test('arguments that were cut short give an error result, not a throw', async () => {
  const reply = {
    tool_calls: [{ id: 'a', function: { name: 'dynamic_message', arguments: '{"ti' } }],
  };
  const [{ content }] = await openAiChat.answer(grantingSession(), reply);
  expect(content).toContain('arguments: not valid JSON');
});

test('Responses: a connection sends back the output as the API gave it', async () => {
  const item = {
    type: 'function_call',
    id: 'fc',
    call_id: 'a',
    name: 'dynamic_message',
    arguments: '',
  };
  const call = { ...item, arguments: JSON.stringify(WIDGET) };
  const created = { type: 'response.created', response: { output: [] } };
  const completed = (output) => ({
    type: 'response.completed',
    response: { status: 'completed', output },
  });
  const bodies = provide('/responses', [
    events([
      created,
      { type: 'response.output_item.added', output_index: 0, item },
      {
        type: 'response.function_call_arguments.delta',
        output_index: 0,
        item_id: 'fc',
        delta: call.arguments,
      },
      completed([call]),
    ]),
    events([created, completed([{ type: 'reasoning', id: 'rs', summary: [] }])]),
  ]);
  const session = grantingSession();
  const drafts = [];
  session.subscribe(() => drafts.push(...session.drafts));
  const connection = connectResponses(client(), session);
  session.send('Hello');
  await expect.poll(() => connection.ending, { timeout: 20_000 }).toBe('empty');

  expect(drafts).toContainEqual({ toolCallId: 'a', title: 'Poll' });
  expect(bodies[1].input).toEqual([
    { role: 'user', content: 'Hello' },
    call,
    { type: 'function_call_output', call_id: 'a', output: expect.stringContaining('presented') },
  ]);
  expect(connection.history).toEqual(bodies[1].input);
});
