import { ChatSession } from '@fa-widget/core';
import { createSecretStore, httpStore } from 'fa-widget-sdk';
import { postgresSecrets, postgresStore, storeHandler } from 'fa-widget-sdk/server';
import { checkStore } from 'fa-widget-sdk/testing';
import { expect, onTestFinished, test, vi } from 'vitest';

const URL = 'https://app.test/store';
const KEY = 'k'.repeat(32);
export const SOON = { timeout: 15_000 };
export const change = (key, value) => ({ key, value, writer: 'w' });
export const newUser = () => `user ${crypto.randomUUID()}`;

export function closed(store) {
  onTestFinished(store.close);
  return store;
}

/** A browser's store. Its `line` can be down, lose answers, be silent, or carry another user. */
export function browserOf(database, user, { maxBytes, ...options } = {}) {
  const line = { user, down: false, losesAnswers: 0, silence: undefined };
  async function fetch(url, init) {
    await line.silence;
    if (line.down) throw new TypeError('Failed to fetch');
    const store = postgresStore({ database, user: line.user, maxBytes });
    const response = await storeHandler(new Request(url, init), store, options);
    const isLost = JSON.parse(init.body).method === 'write' && line.losesAnswers-- > 0;
    if (isLost || line.down) throw new TypeError('Failed to fetch');
    return response;
  }
  return Object.assign(closed(httpStore(URL, { fetch })), { line });
}

/** What must hold on both databases. `servers` gives the clients of two server processes. */
export function storeSuite(servers) {
  const entries = async (user) =>
    (await postgresStore({ database: servers()[0], user }).readStorage('s')).entries;

  test.for([
    ['postgresStore', (database, user) => closed(postgresStore({ database, user }))],
    ['httpStore', browserOf],
  ])('%s keeps the whole contract', async ([, open]) => {
    const [user, databases] = [newUser(), [...servers()]];
    const report = await checkStore(() => open(databases.pop(), user), { timeoutMs: 15_000 });
    expect(report.skipped).toEqual([]);
  });

  test("a user neither reads, hears nor deletes another's rows", async () => {
    const [ann, bob] = servers().map((database) => browserOf(database, newUser()));
    const heard = [];
    bob.watchStorage('chat/c/w', ({ key }) => heard.push(key));
    await bob.readRecords('c');
    await ann.writeRecord('c', { id: 'w' });
    await ann.writeStorage('chat/c/w', change('hers', 1));
    expect([await ann.claim('c', 'k'), await bob.claim('c', 'k')]).toEqual([true, true]);
    expect(await bob.readRecords('c')).toEqual([]);
    await bob.writeStorage('chat/c/w', change('his', 1));
    await expect.poll(() => heard, SOON).toEqual(['his']);
    await bob.deleteChat('c');
    await bob.deleteWidget('c', 'w');
    const { readStorage } = postgresStore({ database: servers()[0], user: ann.line.user });
    expect((await readStorage('chat/c/w')).entries).toEqual({ hers: 1 });
  });

  test('a tab holds its writes back while another user is signed in', async () => {
    const [ann, bob] = [newUser(), newUser()];
    const tab = browserOf(servers()[0], ann);
    await tab.readRecords('c');
    tab.line.user = bob;
    const saved = tab.writeStorage('s', change('a', 1));
    await expect.poll(() => tab.error?.message, SOON).toContain('another user has signed in');
    tab.line.user = ann;
    await saved;
    expect([await entries(ann), await entries(bob)]).toEqual([{ a: 1 }, {}]);
  });

  test('an outage is told, and afterwards both sides catch up', async () => {
    const user = newUser();
    const [away, other] = servers().map((database) => browserOf(database, user));
    const heard = {};
    away.watchStorage('s', ({ key, value }) => (heard[key] = value));
    await away.readStorage('s');
    away.line.down = true;
    const writes = Array.from({ length: 500 }, (_, n) => away.writeStorage('s', change('a', n)));
    await other.writeStorage('s', change('b', 1));
    await expect.poll(() => away.error?.message, SOON).toContain('not saved yet');
    expect([away.unsaved, (await away.readStorage('s')).entries]).toEqual([1, { a: 499 }]);

    away.line.down = false;
    await Promise.all(writes);
    expect([away.unsaved, away.error, await entries(user)]).toEqual([
      0,
      undefined,
      { a: 499, b: 1 },
    ]);
    await expect.poll(() => heard, SOON).toEqual({ a: 499, b: 1 });
  });

  test('a claim whose answer was lost is still won', async () => {
    const tab = browserOf(servers()[0], newUser());
    tab.line.losesAnswers = 2;
    expect([await tab.claim('c', 'k'), await tab.claim('c', 'k')]).toEqual([true, false]);
  });

  test('a silent server does not hold up a new widget or its first state', async () => {
    const store = browserOf(servers()[0], newUser());
    const session = new ChatSession({ chatId: 'c', store });
    await session.ready;
    let answer;
    store.line.silence = new Promise((resolve) => (answer = resolve));
    const args = { title: 'Poll', jsSource: 'jsr.render({})', initialState: { votes: 1 } };
    await session.runToolCalls([{ id: 'a', name: 'dynamic_message', arguments: args }]);
    expect((await store.readStorage(session.widgets[0].scope)).entries).toEqual({ votes: 1 });
    expect([store.unsaved, session.storeError]).toEqual([2, undefined]);
    answer();
    expect(await store.readRecords('c')).toMatchObject([{ title: 'Poll' }]);
  });

  test("a server's session reaches two devices, and their notice goes to the model once", async () => {
    const user = newUser();
    const deliver = vi.fn();
    const devices = servers().map(
      (database) => new ChatSession({ chatId: 'c', store: browserOf(database, user), deliver }),
    );
    await Promise.all(devices.map(({ ready }) => ready));
    const store = closed(postgresStore({ database: servers()[0], user }));
    const session = new ChatSession({ chatId: 'c', store });
    const args = { title: 'Poll', jsSource: 'jsr.render({})' };
    await session.runToolCalls([{ id: 'a', name: 'dynamic_message', arguments: args }]);
    await expect.poll(() => devices.map(({ widgets }) => widgets.length), SOON).toEqual([1, 1]);

    const [{ id }] = session.widgets;
    for (const device of devices) device.reportError(id, { kind: 'load', message: 'boom' });
    await expect.poll(() => deliver.mock.calls.length, SOON).toBeGreaterThan(0);
    await Promise.all(devices.map(({ store }) => store.readRecords('c')));
    expect(deliver).toHaveBeenCalledTimes(1);
  });

  test("past a user's limit a write is refused alone, until a chat is deleted", async () => {
    const tab = browserOf(servers()[0], newUser(), { maxBytes: 3_000 });
    const write = (chat, length) =>
      tab.writeItem(chat, 'transcript', { id: 'a', value: { text: 'x'.repeat(length) } });
    const outcomes = await Promise.allSettled([
      write('a', 2_000),
      write('b', 2_000),
      write('c', 1),
    ]);
    expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
      undefined,
      'storage-full',
      undefined,
    ]);
    await tab.deleteChat('a');
    await write('b', 2_000);
    await expect(write('d', 9e6)).rejects.toThrow('at most 8388608 at once');
  });

  test('secrets are kept encrypted for their user, and masked in what is stored', async () => {
    const [first, second] = servers();
    const user = newUser();
    const secretsOf = (database, options) =>
      createSecretStore({ backing: postgresSecrets({ database, user, key: KEY, ...options }) });
    await secretsOf(first).set('API_KEY', 'hunter22');
    const tab = browserOf(second, user, { secrets: () => secretsOf(second) });
    await tab.writeItem('c', 'transcript', { id: 'a', value: { text: 'It is hunter22' } });
    expect(await tab.readItems('c', 'transcript')).toEqual([
      { id: 'a', value: { text: 'It is ***' } },
    ]);

    const { rows } = await first.query('select * from fa_widget_secrets');
    expect(JSON.stringify(rows)).not.toMatch(/hunter22|aHVudGVyMj/);
    const [stranger, wrongKey] = [{ user: newUser() }, { key: 'x'.repeat(32) }].map((options) =>
      secretsOf(first, options),
    );
    await Promise.all([stranger.ready, wrongKey.ready]);
    expect([stranger.names(), wrongKey.loadError]).toEqual([
      [],
      expect.stringContaining('could not be decrypted'),
    ]);
  });
}
