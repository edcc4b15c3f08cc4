import { expect, test, vi } from 'vitest';
import { ChatSession, createMemoryStore } from '../index.ts';
import { present, SECRET } from '../test/calls.ts';

async function open(options = {}) {
  const trialBoot = vi.fn(async ({ jsSource }) =>
    jsSource.includes('broken') ? { refusal: 'It draws nothing.' } : null,
  );
  const session = new ChatSession({ editing: true, trialBoot, ...options });
  await session.runToolCalls([present({ jsSource: 'a();\nb();\nb();', initialState: { n: 1 } })]);
  const { id } = session.widgets[0];
  const use = async (name, args) =>
    (await session.runToolCalls([{ id: 'c', name, arguments: { widgetId: id, ...args } }]))[0].text;
  return { session, id, use, trialBoot };
}

test('the tools are offered only when asked for', async () => {
  expect(new ChatSession().tools).toHaveLength(2);
  const { tools } = (await open()).session;
  expect(tools.slice(2).map(({ name }) => name)).toEqual(['read_widget', 'update_widget']);
});

test('a reading joins the storage to what the running widget says, masked', async () => {
  const { session, id, use } = await open();
  await session.secrets.set('KEY', SECRET);
  const detach = session.attach(id, { read: () => ({ state: { key: SECRET }, texts: ['Hi'] }) });
  const reading = { storage: { n: 1 }, state: { key: '***' }, texts: ['Hi'] };
  expect(await session.readWidget(id)).toEqual(reading);
  detach();
  expect(await use('read_widget')).toMatch(/not running here.*\nstorage: {"n":1}/);
  expect(await use('read_widget', { widgetId: 'dm-x' })).toContain(`The latest are ${id} ("Poll")`);
});

test('a large storage is cut, and does not hide the texts', async () => {
  const { session, id, use } = await open();
  session.attach(id, { read: () => ({ storage: { a: 'x'.repeat(99_999) }, texts: ['Hi'] }) });
  const text = await use('read_widget');
  expect(text).toMatch(/x…\[truncated]\nstate: null\ntexts: \["Hi"]$/);
  expect(text.length).toBeLessThan(16_200);
});

test('new data is merged, without a review', async () => {
  const { session, id, use, trialBoot } = await open();
  const args = { state: '{"m":2}', jsSource: '', edits: [] };
  expect(await use('update_widget', args)).toBe(`Widget ${id} updated.`);
  expect((await session.readWidget(id)).storage).toEqual({ n: 1, m: 2 });
  expect(trialBoot).toHaveBeenCalledOnce();
});

test('edits made at once build on each other, are reviewed on its data, and are saved', async () => {
  const { session, id, trialBoot } = await open();
  await Promise.all([
    session.updateWidget(id, { edits: [{ find: 'a()', replace: "c('$&')" }], state: { n: 2 } }),
    session.updateWidget(id, { edits: [{ find: 'c(', replace: 'd(' }] }),
  ]);
  expect(trialBoot.mock.lastCall[0].initialState).toEqual({ n: 2 });
  await session.open(session.chatId);
  expect(session.widgets).toMatchObject([{ jsSource: "d('$&');\nb();\nb();", revision: 2 }]);
});

test.each([
  [{ jsSource: 'broken' }, 'The widget was not changed: It draws nothing.'],
  [{ edits: [{ find: 'z', replace: '' }] }, 'edits[0].find is not in the source'],
  [{ edits: [{ find: 'b()', replace: '' }] }, 'more than once (line 2 and line 3)'],
  [{ edits: [null] }, 'edits[0] must be {find, replace}'],
  [{ edits: [{ find: 'a', replace: 'x'.repeat(70_000) }] }, 'at most 65536 UTF-8 bytes'],
  [{ jsSource: 'c()', edits: [{ find: 'a', replace: 'c' }] }, 'not both'],
  [{ state: {} }, 'Nothing would change'],
])('a refused update changes nothing (%#)', async (args, why) => {
  const { session, id, use } = await open();
  const before = session.records();
  expect(await use('update_widget', { state: { n: 2 }, ...args })).toContain(why);
  expect([session.records(), (await session.readWidget(id)).storage]).toEqual([before, { n: 1 }]);
});

test('data that could not be stored is not called updated', async () => {
  const store = { ...createMemoryStore(), writeStorage: () => Promise.reject(new Error('down')) };
  const { use } = await open({ store });
  expect(await use('update_widget', { state: { n: 2 } })).toMatch(/^Tool error.*not saved\.$/);
});

test('findings follow the result, and the third refusal of a run asks for plain text', async () => {
  const { session, trialBoot } = await open({ review: false });
  const run = async (jsSource) => (await session.runToolCalls([present({ jsSource })]))[0].text;
  trialBoot.mockResolvedValueOnce({ findings: 'It shows NaN.' });
  expect(await run('a()')).toMatch(/user messages\.\nIt shows NaN\.$/);
  expect(trialBoot.mock.lastCall).toMatchObject([{ target: 'web' }, { review: false }]);
  const texts = [await run('broken'), await run('broken'), await run('broken')];
  session.startRun();
  texts.push(await run('broken'));
  expect(texts.map((text) => text.includes('plain text'))).toEqual([false, false, true, false]);
});

test('a streaming call has a draft with its title, until its result or the end of the run', async () => {
  const session = new ChatSession();
  const told = vi.fn();
  await session.ready;
  session.subscribe(told);
  const text = JSON.stringify({ title: 'A "b"', jsSource: 'x'.repeat(4_000), heightHint: 120 });
  for (let end = 0; end <= text.length; end++) {
    session.streamToolCall('w', 'dynamic_message', text.slice(0, end));
  }
  expect(session.drafts).toEqual([{ toolCallId: 'w', title: 'A "b"', heightHint: 120 }]);
  expect([told.mock.calls.length, session.widgets]).toEqual([3, []]);

  session.streamToolCall('v', 'dynamic_message', { title: 'Sec' });
  session.streamToolCall('s', 'request_secret', {});
  await session.runToolCalls([present()]);
  expect(session.drafts).toEqual([{ toolCallId: 'v', title: 'Sec' }]);
  session.endRun();
  expect(session.drafts).toEqual([]);
});
