import { ChatSession, Conversation, createSecretStore, requestSecretTool } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { mockSecretPrompt } from './mock-secret-prompt.ts';
import { scriptedAgent } from './scripted-agent.ts';

const KEY = { name: 'API_KEY', reason: 'To sign in.' };
const askForKey = { tool: 'request_secret', args: KEY };
const texts = (agent) => agent.received.map(({ text }) => text);

function start(agent, ...answers) {
  const session = new ChatSession({ secrets: createSecretStore({ backing: { save() {} } }) });
  const prompt = mockSecretPrompt(...answers);
  prompt.attach(session);
  const chat = new Conversation({ session, agent });
  chat.send('Hi');
  return { session, prompt, chat };
}

test('the agent gives one reply a run, and records what the model was given', async () => {
  const agent = scriptedAgent(
    [['Here.', { tool: 'dynamic_message', args: { title: 'Poll', jsSource: '' } }]],
    { otherwise: ({ message }) => `Got ${message}` },
  );
  const { session, chat } = start(agent);
  await chat.idle();
  session.emit(session.widgets[0].id, 'vote');
  await chat.idle();

  expect(agent.received).toMatchObject([
    { kind: 'user', text: 'Hi' },
    { kind: 'tool', toolName: 'dynamic_message', isError: false },
    { kind: 'event', text: '[widget Poll] vote {}' },
  ]);
  expect(chat.entries.at(-1).text).toBe('Got [widget Poll] vote {}');
});

test('a step can react to results, and a tool of its own replaces the bound one', async () => {
  const reply = [askForKey, ({ results }) => (results[0].isError ? 'Sorry.' : 'Thanks.')];
  const agent = scriptedAgent([reply], { tools: [requestSecretTool()] });
  const { chat } = start(agent);
  await chat.idle();
  expect(texts(agent)[1]).toContain('no secret prompt is installed');
  expect(chat.entries.at(-1).text).toBe('Sorry.');
});

test('the mock prompt grants, renames, does not persist, declines and fails, in turn', async () => {
  const agent = scriptedAgent([{ batch: Array(5).fill(askForKey) }]);
  const value = 'sk-canary';
  const answers = [{ value }, { value, name: 'B' }, { value, persisted: false }, 'decline'];
  const { chat, prompt } = start(agent, ...answers, new Error('no display'));
  await chat.idle();

  expect(texts(agent).slice(1)).toEqual([
    'Secret API_KEY saved and available as $API_KEY.',
    'Secret B saved and available as $B.',
    expect.stringContaining('for this session only'),
    'The user declined to provide API_KEY.',
    expect.stringContaining('Tool error (request_secret): no display'),
  ]);
  expect(JSON.stringify([prompt.requests, chat.entries])).not.toContain(value);
});

test('a prompt that is never answered stays open until the abort', async () => {
  const agent = scriptedAgent([[askForKey, 'Not said.']]);
  const { chat, prompt } = start(agent, 'never');
  await expect.poll(() => prompt.requests[0]?.outcome).toBe('open');
  chat.abort();
  await chat.idle();
  expect(prompt.requests[0].outcome).toBe('aborted');
  expect(texts(agent)[1]).toContain('run was aborted');
  expect(chat.entries.at(-1).role).toBe('tool');
});

test("the mock prompt serves as the tool's callback", async () => {
  const tool = requestSecretTool({ callback: mockSecretPrompt({ value: 'sk-canary' }) });
  expect((await tool.execute(KEY)).content[0].text).toMatch(/^Secret API_KEY saved/);
});
