import { expect, test, vi } from 'vitest';
import { ChatSession, Conversation } from '../index.ts';
import { ask, never, present, SECRET, settle } from '../test/calls.ts';

function converse(run, entries?) {
  const session = new ChatSession();
  const chat = new Conversation({ session, agent: { run }, entries });
  const send = (text) => (chat.send(text), chat.idle());
  const lines = () => chat.entries.map((each) => each.text ?? each.result?.text ?? each.title);
  return { session, chat, send, lines };
}

test('each widget lies right below its call, and its event starts a run', async () => {
  const run = vi.fn(async ({ say }) => say('Thanks.'));
  run.mockImplementationOnce(({ callTools }) => callTools([present({}, 'a'), present({}, 'b')]));
  const { session, chat, send, lines } = converse(run);
  await send('Lunch?');
  session.emit(chat.entries[2].widgetId, 'vote');
  await chat.idle();

  expect(chat.entries.map(({ role }) => role).join()).toBe(
    'user,tool,widget,tool,widget,user,assistant',
  );
  expect(lines().slice(-2)).toEqual(['[widget Poll] vote {}', 'Thanks.']);
});

test('streamed pieces grow one entry', async () => {
  const seen = [];
  const { send, lines } = converse(({ say }) =>
    say(
      (async function* () {
        yield 'Hel';
        seen.push(lines()[1]);
        yield 'lo';
      })(),
    ),
  );
  await send('Hi');
  expect([seen, lines()]).toEqual([['Hel'], ['Hi', 'Hello']]);
});

test('a message sent during a run joins its next turn', async () => {
  const run = vi.fn(async ({ nextTurn }) => {
    chat.send('Also this');
    expect(nextTurn()).toHaveLength(2);
  });
  const { chat, send } = converse(run);
  await send('Hi');
  expect(run).toHaveBeenCalledOnce();
  expect([chat.error, chat.session.deliveryError]).toEqual([undefined, undefined]);
});

test('a run that fails at once hands its message back, and a retry sends it once', async () => {
  const run = vi.fn().mockRejectedValueOnce(new Error('offline'));
  const { session, chat, send, lines } = converse(run);
  await send('Hi');
  expect([lines(), session.deliveryError, session.running]).toEqual([[], 'offline', false]);
  await chat.retry();
  expect(lines()).toEqual(['Hi']);
});

test('a run that fails part-way keeps its transcript, and a retry goes on from it', async () => {
  const run = vi.fn(({ say }) => say('Two.'));
  run.mockImplementationOnce(({ say }) => say('One.').then(() => Promise.reject(new Error('cut'))));
  const { chat, send, lines } = converse(run);
  await send('Hi');
  expect(chat.error).toBe('cut');
  await chat.retry();
  expect([lines(), chat.error]).toEqual([['Hi', 'One.', 'Two.'], undefined]);
});

test('an abort ends an agent that ignores it, and every call gets its result', async () => {
  const { session, chat, lines } = converse(({ callTools }) =>
    callTools([ask(), present()]).then(never),
  );
  session.prompts.serve('secret', never);
  chat.send('Hi');
  await settle();
  chat.abort();
  await chat.idle();
  expect(lines().slice(1)).toEqual([
    expect.stringContaining('run was aborted'),
    'Operation aborted',
  ]);
  expect([chat.error, session.running]).toEqual([undefined, false]);
});

test('a value typed before it was a secret is masked when it becomes one', async () => {
  const { session, send, lines } = converse(vi.fn());
  await send(`Use ${SECRET}`);
  await session.secrets.set('KEY', SECRET);
  expect(lines()).toEqual(['Use ***']);
});

test('a saved transcript goes on with fresh ids, and its open call is closed', async () => {
  const { chat, send, lines } = converse(vi.fn(), [{ role: 'tool', id: 'entry-2', call: ask() }]);
  await send('Back');
  expect(lines()).toEqual(['Operation aborted', 'Back']);
  expect(chat.entries[1].id).not.toBe('entry-2');
});

test('switching chats stops the run and empties the transcript', async () => {
  const { session, chat } = converse(({ callTools }) => callTools([ask(), present()]));
  session.prompts.serve('secret', never);
  chat.send('Hi');
  await settle();
  await session.open('other');
  await chat.idle();
  expect([chat.entries, session.widgets]).toEqual([[], []]);
});
