import { expect, test, vi } from 'vitest';
import { ChatSession, createSecretStore, credentialHuntNudge, Prompts } from '../index.ts';
import { ask, KEY, never, SECRET, settle, tool } from '../test/calls.ts';

/** A UI that answers only when the test does. */
function screen(prompts, kind) {
  const shown = [];
  const stop = prompts.serve(
    kind,
    (request, { signal }) => new Promise((answer) => shown.push({ request, signal, answer })),
  );
  return { shown, stop };
}

test('questions of all kinds are shown one at a time, and one aborted while waiting never is', async () => {
  const prompts = new Prompts();
  const [secret, consent] = [screen(prompts, 'secret'), screen(prompts, 'consent')];
  const controller = new AbortController();
  const answers = Promise.all([
    prompts.ask('secret', { name: 'A' }),
    prompts.ask('secret', { name: 'B' }, controller),
    prompts.ask('consent', { name: 'C' }),
  ]);
  controller.abort();
  await settle();
  expect([secret.shown.length, consent.shown.length]).toEqual([1, 0]);

  secret.shown[0].answer(null);
  await settle();
  consent.shown[0].answer(false);
  expect(await answers).toEqual([null, null, false]);
  expect(secret.shown).toHaveLength(1);
});

test('a question follows a UI that is moved, and is declined when the last one goes', async () => {
  const prompts = new Prompts();
  const first = screen(prompts, 'consent');
  const answer = prompts.ask('consent', { name: 'A' });
  first.stop();
  const second = screen(prompts, 'consent');
  first.shown[0].answer(true);
  await settle();
  expect(first.shown[0].signal.aborted).toBe(true);
  expect(second.shown[0].request).toEqual({ name: 'A' });

  second.stop();
  expect(await answer).toBeNull();
});

test('switching chats declines what was being asked', async () => {
  const session = new ChatSession();
  session.prompts.serve('consent', never);
  const answers = Promise.all([1, 2].map(() => session.prompts.ask('consent', { name: 'A' })));
  await session.open('other');
  expect(await answers).toEqual([null, null]);
});

test('a granted secret is stored, and masked in the very next result', async () => {
  const session = new ChatSession({ secrets: createSecretStore({ backing: { save() {} } }) });
  const prompt = vi.fn(() => ({ name: 'RENAMED', value: SECRET }));
  session.prompts.serve('secret', prompt);
  const tools = [tool('env', () => JSON.stringify(session.secrets.env()))];
  const results = await session.runToolCalls([ask(), { id: 'e', name: 'env' }], { tools });

  expect(prompt.mock.calls[0][0]).toEqual({ ...KEY, asker: { kind: 'agent' } });
  expect(results.map(({ text }) => text)).toEqual([
    'Secret RENAMED saved and available as $RENAMED.',
    '{"RENAMED":"***"}',
  ]);
});

test('with no prompt mounted a secret is declined, with the nudge if unattended', async () => {
  const session = new ChatSession();
  const text = async () => (await session.runToolCalls([ask()]))[0].text;
  expect(await text()).toBe('The user declined to provide API_KEY.');
  session.approval.mode = 'unattended';
  expect(await text()).toContain(credentialHuntNudge);
});

test('a prompt that throws gives an error, and the next question is still asked', async () => {
  const session = new ChatSession();
  session.prompts.serve('secret', vi.fn().mockRejectedValueOnce(new Error('no display')));
  const results = await session.runToolCalls([ask(), ask()]);
  expect(results.map(({ isError }) => isError)).toEqual([true, false]);
});

test('an abort closes the prompt, and a late answer is not stored', async () => {
  const session = new ChatSession();
  const { shown } = screen(session.prompts, 'secret');
  const controller = new AbortController();
  const results = session.runToolCalls([ask()], { signal: controller.signal });
  await settle();
  controller.abort();
  expect(shown[0].signal.aborted).toBe(true);
  shown[0].answer({ name: 'API_KEY', value: SECRET });

  expect((await results)[0].isError).toBe(true);
  await settle();
  expect(session.secrets.names()).toEqual([]);
});

test('in always-ask, approval is asked first, and without its UI the call is refused', async () => {
  const session = new ChatSession({ approval: { mode: 'always-ask' } });
  const asked = [];
  session.prompts.serve('secret', () => (asked.push('secret'), null));
  expect((await session.runToolCalls([ask()]))[0].text).toContain('no approval UI is available');

  session.prompts.serve('approval', ({ toolName }) => (asked.push(toolName), 'once'));
  await session.runToolCalls([ask()]);
  expect(asked).toEqual(['request_secret', 'secret']);
});
