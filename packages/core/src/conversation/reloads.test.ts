import { expect, onTestFinished, test, vi } from 'vitest';
import { ChatSession, createMemoryStore, SecretStore } from '../index.ts';
import { ask, never, present, SECRET, settle, tool, WIDGET } from '../test/calls.ts';
import { openTab, stream } from '../test/tabs.ts';

async function reload(tab, options?) {
  await settle();
  await tab.close();
  const next = openTab({ store: tab.store, ...options });
  await next.chat.idle();
  return next;
}

const stored = async (store) =>
  JSON.stringify([await store.readItems('c', 'transcript'), await store.readItems('c', 'pending')]);

test("two tabs keep each other's entries, in one order", async () => {
  const first = openTab();
  const second = openTab({ store: first.store });
  await first.send('One');
  await Promise.all([second.send('Two'), first.send('Three')]);
  expect(first.lines().toSorted()).toEqual(['Ok.', 'Ok.', 'Ok.', 'One', 'Three', 'Two']);
  expect(second.chat.entries).toEqual(first.chat.entries);
  expect((await reload(second)).chat.entries).toEqual(first.chat.entries);
  expect([first.run.mock.calls.length, second.run.mock.calls.length]).toEqual([2, 1]);
});

test('an unanswered message survives a reload, and waits for a retry', async () => {
  const before = openTab({ run: never });
  before.chat.send('Hi');
  const { chat, run, lines } = await reload(before);
  expect([lines(), run.mock.calls]).toEqual([['Hi (interrupted)'], []]);
  await chat.retry();
  expect(lines()).toEqual(['Hi', 'Ok.']);
});

test('a run that only seemed interrupted loses its mark when the other tab goes on', async () => {
  let finish;
  const rest = () => new Promise((resolve) => (finish = resolve));
  const first = openTab({ run: ({ say }) => say(stream(rest)) });
  first.chat.send('Hi');
  await settle();
  const second = openTab({ store: first.store });
  await second.chat.ready;
  finish('Hello.');
  await first.chat.idle();
  expect(second.lines()).toEqual(['Hi', 'Hello.']);
});

test('a pending event survives a reload, and one of two tabs delivers it', async () => {
  const before = openTab({ run: never, records: [{ ...WIDGET, id: 'w' }] });
  before.chat.send('Hi');
  before.session.emit('w', 'vote');
  await settle();
  await before.close();
  // A session with nobody to deliver to, as on a server, leaves it alone.
  await new ChatSession({ chatId: 'c', store: before.store }).ready;
  const tabs = [openTab({ store: before.store }), openTab({ store: before.store })];
  await Promise.all(tabs.map(({ chat }) => chat.idle()));
  for (const { lines } of tabs) expect(lines()).toEqual(['Hi', '[widget Poll] vote {}', 'Ok.']);
  expect(await before.store.readItems('c', 'pending')).toEqual([]);
});

test('a message that a new tab takes over is not delivered by the old one as well', async () => {
  const first = openTab({ run: () => Promise.reject(new Error('offline')) });
  await first.send('Hi');
  const second = openTab({ store: first.store });
  await second.chat.idle();
  expect(first.lines()).toEqual(['Hi', 'Ok.']);
  expect(first.session).toMatchObject({ pending: [], deliveryError: undefined });
});

test('an open prompt is asked again after a reload, and the run goes on from its answer', async () => {
  const before = openTab({ run: ({ callTools }) => callTools([ask()]) });
  before.session.prompts.serve('secret', never);
  before.chat.send('Sign in');
  const { session, chat, lines } = await reload(before);
  session.prompts.serve('secret', ({ name }) => ({ name, value: SECRET }));
  await chat.idle();
  expect(lines()).toEqual(['Sign in', expect.stringMatching(/^Secret API_KEY is.*\)\.$/), 'Ok.']);
});

test('a prompt that is open in two tabs closes in one when it is answered in the other', async () => {
  const first = openTab({
    run: ({ callTools, say }) => callTools([ask()]).then(() => say('Late.')),
  });
  const shown = vi.fn(never);
  first.session.prompts.serve('secret', shown);
  first.chat.send('Sign in');
  await settle();
  const second = openTab({ store: first.store });
  second.session.prompts.serve('secret', () => null);
  await second.chat.idle();
  expect(first.lines()).toEqual(['Sign in', 'The user declined to provide API_KEY.', 'Ok.']);
  expect([shown.mock.calls[0][1].signal.aborted, first.session.running]).toEqual([true, false]);
});

/** A tab that is asking whether it may make two payments. */
async function askingToPay(pay) {
  const tools = [tool('pay', pay)];
  const calls = ['a', 'b'].map((id) => ({ id, name: 'pay', arguments: {} }));
  const run = ({ callTools }) => callTools(calls);
  const tab = openTab({ tools, run, approval: { mode: 'always-ask' } });
  tab.session.prompts.serve('approval', never);
  tab.chat.send('Pay');
  await settle();
  return { tab, tools };
}

test('approvals are asked for again after a reload, even in a mode that would not ask', async () => {
  const pay = vi.fn(() => 'Paid.');
  const { tab, tools } = await askingToPay(pay);
  const { session, chat, lines } = await reload(tab, { tools });
  expect(pay).not.toHaveBeenCalled();
  const answers = ['once', 'deny'];
  session.prompts.serve('approval', () => answers.shift());
  await chat.idle();
  expect(lines()).toEqual(['Pay', 'Paid.', 'The user denied the "pay" tool call.', 'Ok.']);
  expect(await stored(tab.store)).not.toContain('awaitsApproval');
});

test('a call that was approved is asked about in no other tab, and not after a reload', async () => {
  const pay = vi.fn(never);
  const { tab: first, tools } = await askingToPay(pay);
  const second = openTab({ store: first.store, tools });
  second.session.prompts.serve('approval', () => 'once');
  await vi.waitUntil(() => pay.mock.calls.length === 2 && !first.session.running);

  const { session, chat, lines } = await reload(second, { tools });
  session.prompts.serve('approval', () => 'once');
  await chat.idle();
  expect(lines()).toEqual(['Pay', 'Operation aborted', 'Operation aborted (interrupted)']);
  expect(pay).toHaveBeenCalledTimes(2);
});

test('a damaged entry is skipped with its reason, and the rest opens', async () => {
  const sound = { role: 'assistant', id: 'a', text: 'Kept.' };
  const entries = [null, { role: 'tool', id: 'b' }, sound, { ...sound, text: 7 }, sound];
  const given = openTab({ entries });
  expect(given.lines()).toEqual(['Kept.', 'Kept.']);
  expect(given.chat.skippedEntries.map(({ index }) => index)).toEqual([0, 1, 3]);

  const before = openTab();
  await before.send('Hi');
  await before.store.writeItem('c', 'transcript', { id: 'x', value: { place: 1, entry: {} } });
  const { chat, lines } = await reload(before);
  expect([lines(), chat.skippedEntries.length]).toEqual([['Hi', 'Ok.'], 1]);
});

test('a transcript that you keep is stored only if you ask, and then once', async () => {
  const entries = ['z', 'a'].map((id) => ({ role: 'assistant', id, text: id }));
  const own = openTab({ entries });
  await own.send('Hi');
  expect(await stored(own.store)).toBe('[[],[]]');

  const moved = openTab({ entries, persist: true });
  await moved.send('Hi');
  const again = await reload(moved, { entries, persist: true });
  expect((await reload(again)).lines()).toEqual(['z', 'a', 'Hi', 'Ok.']);
});

test('each chat gets its own transcript back', async () => {
  const { session, chat, send, lines } = openTab();
  await send('One');
  await session.open('other');
  await send('Two');
  await session.open('c');
  await chat.ready;
  expect(lines()).toEqual(['One', 'Ok.']);
});

test.each([
  ['loads late', { load: () => settle().then(() => ({ KEY: SECRET })) }],
  ['keeps it on a server', { redact: async (text) => text.replaceAll(SECRET, '***') }],
])('a typed secret is never stored or sent, with a backing that %s', async (_, backing) => {
  const tab = openTab({ secrets: new SecretStore({ backing: { save() {}, ...backing } }) });
  const written = vi.spyOn(tab.store, 'writeItem');
  await tab.send(`Use ${SECRET}`);
  expect(tab.lines()).toEqual(['Use ***', 'Ok.']);
  expect(JSON.stringify(written.mock.calls)).toMatch('Use ***');
  expect(JSON.stringify(written.mock.calls)).not.toMatch(SECRET);
});

test('a message that leaves once it is checked is never left for an opening tab to send too', async () => {
  const backing = { save() {}, redact: async (text) => text };
  const tab = openTab({ secrets: new SecretStore({ backing }) });
  await tab.chat.idle();
  const written = vi.spyOn(tab.store, 'writeItem');
  await tab.send('Hi');
  expect(tab.lines()).toEqual(['Hi', 'Ok.']);
  expect(written.mock.calls.filter(([, list]) => list === 'pending')).toEqual([]);
});

test('a message that cannot be checked for secrets waits, unsaved, for a retry', async () => {
  const redact = vi.fn(async () => 'Use ***').mockRejectedValueOnce(new Error('HTTP 502'));
  const tab = openTab({ secrets: new SecretStore({ backing: { save() {}, redact } }) });
  await tab.send(`Use ${SECRET}`);
  expect([tab.session.deliveryError, await stored(tab.store)]).toEqual([
    'The message could not be checked for saved secrets: HTTP 502',
    '[[],[]]',
  ]);
  await tab.chat.retry();
  expect([tab.lines(), tab.session.deliveryError]).toEqual([['Use ***', 'Ok.'], undefined]);
});

test('a value that becomes a secret later leaves the store too', async () => {
  const { session, chat, store } = openTab({ run: never });
  chat.send(`Use ${SECRET}`);
  chat.send(`Again ${SECRET}`);
  await settle();
  expect(await stored(store)).toMatch(/Use sk.*Again sk/);
  await session.secrets.set('KEY', SECRET);
  await settle();
  expect(await stored(store)).not.toMatch(SECRET);
});

test('what a store failed to take is counted, and sent when it is back', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const real = createMemoryStore();
  const down = () => Promise.reject(new Error('HTTP 503'));
  const store = { ...real, writeItem: down, writeRecord: down };
  const { session, chat } = openTab({ store, run: ({ callTools }) => callTools([present()]) });
  chat.send('Hi');
  await vi.advanceTimersByTimeAsync(5_000);
  expect([session.unsaved, session.storeError.code]).toEqual([4, 'storage-unavailable']);

  Object.assign(store, real);
  await vi.advanceTimersByTimeAsync(30_000);
  expect([session.unsaved, session.storeError]).toEqual([0, undefined]);
  const next = openTab({ store });
  await vi.advanceTimersByTimeAsync(0);
  expect([next.chat.entries, next.session.records()]).toEqual([chat.entries, session.records()]);
});
