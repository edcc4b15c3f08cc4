import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { ChatSession, createSecretStore, widgetTool } from '@fa-widget/core';
import { http } from 'msw';
import { expect, test, vi } from 'vitest';
import { browserChat, chatRoute, localLoop } from '../../usage/ai-sdk-loops.ts';
import { aiSdkTools, receiveSecret, redactAiSdkTools, secretEndpoint } from '../index.ts';
import {
  completion,
  grantingSession,
  KEY,
  ORIGIN,
  provide,
  SECRET,
  server,
  streamed,
  WIDGET,
} from '../test/provider.ts';

const APP = 'https://app.test';
const model = createOpenAICompatible({ name: 'test', baseURL: ORIGIN })('test');
const toolTexts = ({ messages }) =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => content);

/** A browser and a server, with the provider giving `replies`. */
function splitApp(replies, options?) {
  const serverSecrets = createSecretStore({ backing: { save() {} } });
  const toModel = provide(
    '/chat/completions',
    replies.map((reply) => (reply instanceof Response ? reply : streamed(reply))),
  );
  server.use(
    http.post(`${APP}/chat`, ({ request }) => chatRoute(request, model, serverSecrets)),
    http.post(`${APP}/secrets`, ({ request }) => receiveSecret(request, serverSecrets)),
  );
  const session = new ChatSession({
    secrets: createSecretStore({ backing: secretEndpoint(`${APP}/secrets`) }),
  });
  const isIdle = () => !session.running && (session.pending.length === 0 || session.deliveryError);
  const idle = () => vi.waitUntil(isIdle, { timeout: 20_000 });
  return {
    session,
    serverSecrets,
    toModel,
    idle,
    ...browserChat({ api: `${APP}/chat` }, session, options),
  };
}

test('in one process, calls run in order and the model gets our texts', async () => {
  const four = [1, 2, 3, 4].map((n) => [`w${n}`, 'dynamic_message', { ...WIDGET, title: n }]);
  const bodies = provide('/chat/completions', [
    completion([...four, ['s', 'request_secret', { name: 'x' }]]),
    completion('Done'),
  ]);
  const session = grantingSession();
  await localLoop(model, session, 'Hello');

  expect(session.widgets.map(({ title }) => title)).toEqual(['1', '2', '3']);
  expect(toolTexts(bodies[1]).slice(3)).toEqual([
    expect.stringMatching(/^The host declined/),
    expect.stringMatching(/^Tool error \(request_secret\): Validation failed/),
  ]);
});

test('in one process, two calls with one id keep a tile each', async () => {
  const call = (title) => completion([['call_0', 'dynamic_message', { ...WIDGET, title }]]);
  provide('/chat/completions', [call('First'), call('Second'), completion('Done')]);
  const session = grantingSession();
  await localLoop(model, session, 'Hello');
  expect(session.widgetForToolCall('call_0').title).toBe('First');
  expect(session.widgetForToolCall('call_0_2').title).toBe('Second');
});

test('in one process, a call has its placeholder, and a widget tool is answered', async () => {
  const session = grantingSession();
  const parameters = { type: 'object', properties: {} };
  const seats = widgetTool({
    name: 'seats',
    description: 'Seats.',
    parameters,
    source: WIDGET.jsSource,
  });
  const tools = aiSdkTools(session, { tools: [seats] });
  tools.dynamic_message.onInputStart({ toolCallId: 'a' });
  for (const inputTextDelta of ['{"title":"Po', 'll","js']) {
    tools.dynamic_message.onInputDelta({ toolCallId: 'a', inputTextDelta });
  }
  expect(session.draft('a').title).toBe('Poll');
  await tools.seats.execute({}, { toolCallId: 'b' });
  expect(session.widgetForToolCall('b').jsSource).toBe(WIDGET.jsSource);
});

test('initialState stays open to any key', async () => {
  const bodies = provide('/chat/completions', [completion('Done')]);
  await localLoop(model, grantingSession(), 'Hello');
  const { initialState } = bodies[0].tools[0].function.parameters.properties;
  expect(initialState.additionalProperties).toEqual({});
});

test('split over server and browser, a secret reaches the server and nothing else', async () => {
  const { session, chat, serverSecrets, toModel, idle } = splitApp([
    [['w', 'dynamic_message', WIDGET]],
    'Pick one.',
    [['s', 'request_secret', KEY]],
    [['t', 'whoami', {}]],
    'Signed in.',
  ]);
  session.prompts.serve('secret', ({ name }) => ({ name, value: SECRET }));
  session.send('Lunch?');
  await idle();
  session.emit(session.widgetForToolCall('w').id, 'vote', { pick: 2 });
  await idle();

  expect(toModel[2].messages.at(-1)).toEqual({
    role: 'user',
    content: '[widget Poll] vote {"pick":2}',
  });
  expect(toolTexts(toModel[4]).slice(1)).toEqual([
    'Secret API_KEY saved and available as $API_KEY.',
    '{"token":"***"}',
  ]);
  expect(toModel[4].messages[0].content).toBe('Available secret env vars: API_KEY');
  expect(serverSecrets.get('API_KEY')).toBe(SECRET);
  expect(JSON.stringify([toModel, chat.messages])).not.toContain(SECRET);
});

test('the server masks a value that a reloaded browser no longer knows', async () => {
  const { session, chat, serverSecrets, toModel, idle } = splitApp(['Noted.']);
  await serverSecrets.set('API_KEY', SECRET);
  session.send(`It was ${SECRET}`);
  await idle();
  expect(toModel[0].messages.at(-1).content).toBe('It was ***');
  expect(JSON.stringify(chat.messages)).not.toContain(SECRET);
});

test('the cap spans the round trips of a run, and maxTurns ends an endless one', async () => {
  const calls = [1, 2, 3, 4, 5, 6].map((n) => [[`w${n}`, 'dynamic_message', WIDGET]]);
  const { session, toModel, idle } = splitApp(calls, { maxTurns: 5 });
  session.send('More');
  await idle();
  expect(session.widgets).toHaveLength(3);
  expect(toModel).toHaveLength(5);
});

test('a message sent during a run joins its next request', async () => {
  const { session, toModel, idle } = splitApp([[['s', 'request_secret', KEY]], 'Fine.']);
  session.prompts.serve('secret', async () => {
    session.send('Skip that');
    await session.retryDelivery();
    return null;
  });
  session.send('Go');
  await idle();
  expect(toModel[1].messages.slice(-2).map(({ content }) => content)).toEqual([
    'The user declined to provide API_KEY.',
    'Skip that',
  ]);
});

test('a message that the model never answered is kept, and a retry sends it once', async () => {
  const { session, chat, toModel, idle } = splitApp([new Response('', { status: 500 }), 'Hello.']);
  session.send('Hi');
  await idle();
  await expect.poll(() => session.deliveryError).toBeDefined();
  expect(chat.messages).toEqual([]);

  await session.retryDelivery();
  expect(toModel[1].messages.filter(({ role }) => role === 'user')).toHaveLength(1);
  expect(session.deliveryError).toBeUndefined();
});

test('stopping closes the prompt and leaves a transcript that can go on', async () => {
  const { session, connection, toModel, idle } = splitApp([
    [['s', 'request_secret', KEY]],
    'Fine.',
  ]);
  session.prompts.serve('secret', () => (connection.stop(), new Promise(() => {})));
  session.send('Go');
  await idle();
  expect(toModel).toHaveLength(1);

  session.send('Never mind');
  await idle();
  expect(toolTexts(toModel[1])).toEqual([expect.stringContaining('run was aborted')]);
});

test('a call that a reload left open is closed before the next message', async () => {
  const open = {
    type: 'tool-request_secret',
    toolCallId: 's',
    state: 'input-available',
    input: KEY,
  };
  const messages = [{ id: 'm', role: 'assistant', parts: [open] }];
  const { session, toModel, idle } = splitApp(['Fine.'], { messages });
  session.send('Back again');
  await idle();
  expect(toolTexts(toModel[0])).toEqual(['Operation aborted']);
});

test('what a server tool streams or throws is masked', async () => {
  const { streams, throws } = redactAiSdkTools(
    {
      streams: {
        async *execute() {
          yield { line: SECRET };
          throw new Error(`lost ${SECRET}`);
        },
      },
      throws: { execute: () => Promise.reject(new Error(`401 for ${SECRET}`)) },
    },
    createSecretStore({ initial: { API_KEY: SECRET } }),
  );
  const stream = streams.execute();
  expect((await stream.next()).value).toEqual({ line: '***' });
  await expect(stream.next()).rejects.toThrow('lost ***');
  await expect(throws.execute()).rejects.toThrow('401 for ***');
});
