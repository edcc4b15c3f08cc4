import { createMemoryStore } from 'fa-widget-sdk';
import { expect, test } from 'vitest';
import { COUNTER, eventually, openChat, run, SLOW_BUILT_IN, tap } from '../chat.ts';

const SHORT_TURN = { limits: { turnMs: 200 } };
const isEvent = (text) => text.startsWith('[widget ');

test('when the worker is ended, its other widgets come back and nothing is sent twice', async () => {
  const { present, sent } = openChat();
  const neighbour = await present('Counter', COUNTER);
  const statuses = new Set();
  await tap(neighbour);
  neighbour.on('change', ({ status }) => statuses.add(status));
  const culprit = await present(
    'Culprit',
    `jsr.render({}); jsr.onEvent(() => { ${SLOW_BUILT_IN} })`,
    SHORT_TURN,
  );
  await tap(culprit);
  await neighbour.settled();

  expect(culprit.state).toMatchObject({ status: 'failed', failure: { code: 'limit-time' } });
  expect([...statuses]).toEqual(['starting', 'running']);
  expect(neighbour.state.tree.data).toBe('Count 1');
  expect(neighbour.log().errors).toEqual([]);
  await tap(neighbour);
  expect(sent).toEqual([
    '[widget Counter] hello {}',
    '[widget Counter] counted {"n":1}',
    expect.stringMatching(new RegExp(`${culprit.id}.*turnMs`, 's')),
    '[widget Counter] counted {"n":2}',
  ]);
});

test.each([
  ['a loop', 'for (;;);'],
  ['a slow built-in', SLOW_BUILT_IN],
])('a saved widget that hangs in %s does not hang the reopened chat', async (_name, hang) => {
  const saved = { store: createMemoryStore(), chatId: 'saved' };
  const first = openChat(saved);
  const trap = await first.present(
    'Trap',
    `jsr.onEvent(() => jsr.storage.set('armed', true));
    jsr.storage.get('armed').then((armed) => { if (armed) { ${hang} } jsr.render({}); })`,
  );
  const counter = await first.present('Counter', COUNTER);
  for (const widget of [trap, counter]) {
    await tap(widget);
    widget.dispose();
  }

  const { session, sent } = openChat(saved);
  const trapAgain = run({ session, widgetId: trap.id, ...SHORT_TURN });
  const counterAgain = run({ session, widgetId: counter.id });
  await eventually(() => trapAgain.state.failure?.code).toBe('limit-time');
  await counterAgain.settled();
  await tap(counterAgain);
  expect(counterAgain.state.tree.data).toBe('Count 2');
  expect(sent.filter(isEvent)).toEqual(['[widget Counter] counted {"n":2}']);
});

test("widgets cannot read each other's storage, secrets or globals", async () => {
  const { present, session } = openChat();
  const owner = await present(
    'Owner',
    `jsr.storage.set('note', 'mine'); jsr.secrets.set('pin', 'mine too'); globalThis.note = 1;
    jsr.onEvent(async () => jsr.render({ found: [await jsr.storage.get('note'), await jsr.secrets.get('pin')] }))`,
  );
  const { scope } = session.widgets[0];
  const paths = ['', `../${owner.id}/`, `${scope}/`, `${scope}\0`, `/../../../${scope}/`];
  const reader = await present(
    'Owner',
    `jsr.instanceId = '${owner.id}';
    const paths = ${JSON.stringify(paths)};
    Promise.all([
      ...paths.map((path) => jsr.storage.get(path + 'note')),
      ...paths.map((path) => jsr.secrets.get(path + 'pin')),
      globalThis.note,
    ]).then((found) => {
      jsr.render({ found });
      for (const path of paths) jsr.storage.set(path + 'note', 'theirs'), jsr.secrets.delete(path + 'pin');
    })`,
  );
  expect(reader.state.tree.found).toEqual(Array(11).fill(null));
  owner.retry();
  await owner.settled();
  await tap(owner);
  expect(owner.state.tree.found).toEqual(['mine', 'mine too']);
  expect(await session.store.readStorage(scope)).toMatchObject({ entries: { note: 'mine' } });
});

test('a widget that tampers with its world, or names inherited members, harms only itself', async () => {
  const members = () =>
    [Object, Array, Function].map((type) => Object.getOwnPropertyNames(type.prototype));
  const before = members();
  const { present, sent } = openChat();
  const neighbour = await present('Counter', COUNTER);
  const vandal = await present(
    'Vandal',
    `const data = JSON.parse('{"__proto__": {"admin": 1}, "constructor": {"prototype": {"admin": 1}}}');
    const calls = [];
    for (const name of ['__proto__', 'constructor', 'toString', 'toJSON', 'then']) {
      jsr.storage.set(name, { admin: 1 });
      jsr.scene3d.create(name, data);
      calls.push(jsr.fa.call(name, data), jsr.fa.call(name + '.admin', data), jsr.loadAsset(name));
    }
    for (const call of calls) call.catch(() => {});
    jsr.fa.emit('data', data);
    jsr.exportState(data);
    jsr.render({ type: 'constructor', ...data });
    JSON.stringify = JSON.parse = Array.prototype.map = Object.prototype.then = null;
    Object.prototype.admin = 1;
    globalThis.jsr = null;`,
  );
  expect(vandal.state.status).toBe('running');
  expect(vandal.log().calls.filter(({ status }) => status === 'pending')).toEqual([]);
  expect(Object.getPrototypeOf(vandal.storage())).toBe(Object.prototype);
  expect(sent).toContain('[widget Vandal] data {"constructor":{"prototype":{"admin":1}}}');
  expect(members()).toEqual(before);
  await tap(neighbour);
  expect(neighbour.state.tree.data).toBe('Count 1');
});
