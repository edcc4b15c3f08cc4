import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { ChatSession, createMemoryStore, createSecretStore } from '@fa-widget/core';
import { streamText } from 'ai';
import { expect, test, vi } from 'vitest';
import { aiSdkLlmBackend, connectAiSdkChat, modelErrorText, sentMessages } from '../index.ts';
import { browserOn } from '../test/browser-on.ts';
import { standIn } from '../test/stand-in.ts';

const present = { tool: 'dynamic_message', args: { title: 'Poll', jsSource: 'jsr.render({})' } };
const askKey = { tool: 'request_secret', args: { name: 'API_KEY', reason: 'To sign in.' } };
const pay = { tool: 'pay', args: {} };
const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });
const modelAt = (baseURL) => createOpenAICompatible({ name: 'test', baseURL })('test');
const texts = (chat) =>
  chat.messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));

async function start(replies) {
  const model = await standIn(replies);
  const store = createMemoryStore();
  const serverSecrets = createSecretStore();
  function openTab() {
    const session = new ChatSession({ chatId: 'chat', store });
    const after = (count) => until(() => model.requests.length >= count && !session.running);
    const browser = browserOn(modelAt(model.url), session, serverSecrets, { saveTranscript: true });
    return { session, after, ...browser };
  }
  return { model, store, serverSecrets, openTab, ...openTab() };
}

test('calls are answered after regenerate, and after an edit', async () => {
  const { model, session, chat, after } = await start(['No.', present, 'One.', present, 'Two.']);
  session.send('Go');
  await after(1);
  await chat.regenerate();
  await after(3);
  expect(model.heard()).toEqual([
    'user: Go',
    'calls: dynamic_message',
    expect.stringContaining('presented'),
  ]);

  await chat.sendMessage({ text: 'Edited', messageId: chat.messages[0].id });
  await after(5);
  expect(texts(chat)).toEqual(['Edited', 'Two.']);
  expect(session.widgets.map(({ toolCallId }) => toolCallId)).toEqual(['call_0', 'call_0_2']);
});

test('calls are answered after a message with files, whose text is masked', async () => {
  const { model, session, chat, serverSecrets, after } = await start([present, 'One.']);
  await serverSecrets.set('API_KEY', 'hunter22');
  const url = `data:text/plain;base64,${btoa('KEY=hunter22')}`;
  await chat.sendMessage({ text: 'See', files: [{ type: 'file', mediaType: 'text/plain', url }] });
  await after(2);
  expect(session.widgets).toHaveLength(1);
  expect(JSON.stringify(model.requests[0].body.messages.at(-1))).toContain('KEY=***');
});

test("the chat's own sendMessage closes an open prompt, and takes over", async () => {
  const { model, session, chat, after } = await start([askKey, 'Fine.']);
  session.prompts.serve(
    'secret',
    () => (void chat.sendMessage({ text: 'No' }), new Promise(() => {})),
  );
  session.send('Go');
  await after(2);
  expect(model.heard().slice(-2)).toEqual(['tool: Operation aborted', 'user: No']);
});

test.for([
  [true, 'tool: Paid.'],
  [false, expect.stringMatching(/^tool: .*denied/)],
])('a tool that needs approval goes on when the answer is %s', async ([approved, heard]) => {
  const { model, session, chat, after } = await start([pay, 'Done.', 'Hello.']);
  session.send('Pay');
  await after(1);
  const { approval } = chat.messages.at(-1).parts.at(-1);
  await chat.addToolApprovalResponse({ id: approval.id, approved });
  await after(2);
  expect(model.heard().at(-1)).toEqual(heard);
  session.send('Thanks');
  await after(3);
  expect(texts(chat).at(-1)).toBe('Hello.');
});

test("the server's own steps repeat no call's id either", async () => {
  const whoami = { tool: 'whoami', args: {} };
  const { model, session, after } = await start([whoami, whoami, present, 'Done.']);
  session.send('Go');
  await after(4);
  const ids = model.requests[3].body.messages.flatMap(({ tool_call_id }) => tool_call_id ?? []);
  expect(ids).toEqual(['call_0', 'call_0_2', 'call_0_3']);
});

test('a message in place of an approval declines the call', async () => {
  const { model, session, after } = await start([pay, 'Fine.']);
  session.send('Pay');
  await after(1);
  session.send('Wait');
  await after(2);
  expect(model.heard().slice(-2)).toEqual([
    expect.stringContaining('without approving'),
    'user: Wait',
  ]);
});

test('typed text can be told from the events that went with it', async () => {
  const { session, chat, after } = await start([present, 'One.', 'Two.']);
  session.send('Go');
  await after(2);
  const [{ id }] = session.widgets;
  session.startRun();
  const event = session.emit(id, 'vote');
  session.send('Two\nlines');
  await until(() => session.pending.length === 2);
  session.endRun();
  await after(3);
  expect(sentMessages(chat.messages.at(-2).parts[0])).toEqual([
    { kind: 'event', widgetId: id, text: event },
    { kind: 'user', text: 'Two\nlines' },
  ]);
});

test("two tabs keep each other's messages, and pass over a damaged one", async () => {
  const { model, store, openTab, ...first } = await start(['One.', 'Two.']);
  await store.writeItem('chat', 'transcript', { id: 'x', value: { at: 1, message: { parts: 3 } } });
  const second = openTab();
  first.session.send('A');
  await first.after(1);
  second.session.send('B');
  await second.after(2);
  const third = openTab();
  await third.connection.ready;
  for (const { chat } of [first, second, third])
    expect(texts(chat)).toEqual(['A', 'One.', 'B', 'Two.']);
  expect(model.requests).toHaveLength(2);
});

test('a reload keeps a message that is not answered, and offers a retry', async () => {
  const { model, session, openTab } = await start([{ end: 'stall' }, 'Hello.']);
  session.send('Hi');
  await until(() => model.requests.length === 1);
  const { chat, connection, after } = openTab();
  await connection.ready;
  expect([texts(chat), connection.ending]).toEqual([['Hi'], 'unanswered']);
  connection.retry();
  await after(2);
  expect(texts(chat)).toEqual(['Hi', 'Hello.']);
});

test('a prompt opens again in a new tab, and its answer there closes the first', async () => {
  const { model, session, chat, openTab } = await start([askKey, 'Thanks.']);
  let isOpen = false;
  session.prompts.serve('secret', () => ((isOpen = true), new Promise(() => {})));
  session.send('Go');
  await until(() => isOpen);
  const second = openTab();
  await second.connection.ready;
  second.session.prompts.serve('secret', ({ name }) => ({ name, value: 'hunter22' }));
  await second.after(2);
  expect([session.running, texts(chat)]).toEqual([false, ['Go', 'Thanks.']]);
  expect(model.requests).toHaveLength(2);
});

test("a server tool's approval can be given after a reload", async () => {
  const { model, session, after, openTab } = await start([pay, 'Done.']);
  session.send('Pay');
  await after(1);
  const { chat, connection, ...reloaded } = openTab();
  await connection.ready;
  const { state, approval } = chat.messages.at(-1).parts.at(-1);
  expect([state, connection.ending]).toEqual(['approval-requested', undefined]);
  await chat.addToolApprovalResponse({ id: approval.id, approved: true });
  await reloaded.after(2);
  expect(model.heard().at(-1)).toBe('tool: Paid.');
});

test("the session's approval is asked for again in a new tab, and closes in the first", async () => {
  const { model, session, chat, openTab } = await start([present, 'There.']);
  let isOpen = false;
  session.approval.mode = 'always-ask';
  session.prompts.serve('approval', () => ((isOpen = true), new Promise(() => {})));
  session.send('Go');
  await until(() => isOpen);
  const second = openTab();
  await second.connection.ready;
  const asked = vi.fn(() => 'once');
  second.session.prompts.serve('approval', asked);
  await second.after(2);
  expect([asked.mock.calls.length, session.running, session.widgets.length]).toEqual([1, false, 1]);
  expect([texts(chat), model.requests.length]).toEqual([['Go', 'There.'], 2]);
  expect(JSON.stringify(chat.messages)).not.toContain('awaitsApproval');
});

test('a store that has lost its data gets the transcript again', async () => {
  const { store, openTab, ...first } = await start(['One.']);
  first.session.send('A');
  await first.after(1);
  first.connection.disconnect();
  let tellOfLoss;
  store.watchLoss = (listener) => ((tellOfLoss = listener), () => {});
  store.watchItems = undefined;
  await openTab().connection.ready;
  await store.deleteChat('chat');
  tellOfLoss();
  const { chat, connection } = openTab();
  await connection.ready;
  expect(texts(chat)).toEqual(['A', 'One.']);
});

test('a snapshot of a chat is refused with the fix', () => {
  expect(() => connectAiSdkChat(new ChatSession(), { messages: [] })).toThrow('new Chat()');
});

test.for([
  ['stop', 'Half'],
  ['error', new Error('Overloaded')],
  ['length', new Error("the model's reply was cut off")],
  ['drop', expect.any(Error)],
])("a widget's question whose stream ends with %s", async ([end, outcome]) => {
  const model = modelAt((await standIn([{ text: 'Half', end }])).url);
  const route = ({ body }) =>
    streamText({ model, ...JSON.parse(body), onError() {} }).toUIMessageStreamResponse({
      onError: (error) => modelErrorText(error, createSecretStore()),
    });
  vi.spyOn(globalThis, 'fetch').mockImplementationOnce(async (_, init) => route(init));
  const onText = vi.fn();
  const request = { messages: [{ role: 'user', content: 'Hi' }], onText };
  expect(
    await aiSdkLlmBackend('/llm')
      .complete(request, {})
      .catch((error) => error),
  ).toEqual(outcome);
  expect(onText.mock.calls).toEqual([['Half']]);
});
