import { createMemoryStore } from '@fa-widget/core';
import { expect, test, vi } from 'vitest';
import { codesOf, never, start, valueOf } from '../test/start.ts';

const WRITE_AND_SHOW = (n) =>
  `jsr.storage.set('n', ${n}); jsr.render({ type: 'text', data: '${n}' })`;

test('a render is shown only once the writes before it are stored', async () => {
  const store = createMemoryStore();
  const confirmations = [];
  store.writeStorage = () => new Promise((resolve) => confirmations.push(resolve));
  const widget = await start({ store });
  for (const n of [1, 2]) {
    widget.dispatch(WRITE_AND_SHOW(n));
    await expect.poll(() => confirmations).toHaveLength(n);
  }
  expect(widget.state.tree.data).toBe('ready');
  confirmations[0]();
  await expect.poll(() => widget.state.tree.data).toBe('1');
  confirmations[1]();
  await expect.poll(() => widget.state.tree.data).toBe('2');
});

test("state.sync reaches the widget's other copies, and only for a change", async () => {
  const store = createMemoryStore();
  const widgets = [];
  for (const id of ['a', 'a', 'b']) widgets.push(await start({ store, id }));
  for (const value of ['{ rev: 1 }', '{ rev: 1 }', 'null'])
    await valueOf(widgets[0], `jsr.storage.set('k', ${value})`);
  await widgets[1].settled();
  const heard = widgets.map((widget) => widget.log().console.map(({ text }) => JSON.parse(text)));
  const sync = (value) => ({
    appId: 'a',
    key: 'k',
    value,
    writer: expect.stringMatching(/^e\d+$/),
  });
  expect(heard).toEqual([[], [sync({ rev: 1 }), sync(null)], []]);
  expect(widgets[2].storage()).toEqual({});
});

test('keys that objects inherit are ordinary keys', async () => {
  const options = { store: createMemoryStore(), id: 'a' };
  const widget = await start(options);
  expect(await valueOf(widget, 'jsr.storage.get("constructor")')).toBeNull();
  await valueOf(widget, 'jsr.storage.set("__proto__", { a: 1 })');
  expect(await valueOf(await start(options), 'jsr.storage.get("__proto__")')).toEqual({ a: 1 });
});

test('a write past the limit is reported and dropped, and a smaller one still goes', async () => {
  const widget = await start({ limits: { storageBytes: 30 }, initialState: { a: 'kept' } });
  await valueOf(widget, 'jsr.storage.set("a", "é".repeat(15)); jsr.storage.set("b", 1)');
  expect(widget.storage()).toEqual({ a: 'kept', b: 1 });
  expect(widget.log().errors).toEqual([
    {
      code: 'storage-full',
      message: `The write to "a" would take the widget's storage past 30 bytes, so it was not saved. Store less. (Limit: storageBytes.)`,
    },
  ]);
});

test('a write that failed is made up for once the store works again', async () => {
  const store = createMemoryStore();
  const widget = await start({ store, id: 'a' });
  vi.spyOn(store, 'writeStorage').mockRejectedValueOnce(new Error('disk gone'));
  await valueOf(widget, WRITE_AND_SHOW(1));
  expect(widget.state).toMatchObject({
    tree: { data: '1' },
    storageError: { code: 'storage-unavailable' },
  });
  await valueOf(widget, 'jsr.storage.set("other", 2)');
  expect((await store.readStorage('widget/a')).entries).toEqual({ n: 1, other: 2 });
  expect(widget.state.storageError).toBeUndefined();
});

test('a store that cannot be read is not written to', async () => {
  const store = createMemoryStore();
  store.readStorage = () => {
    throw new Error('disk gone');
  };
  const write = vi.spyOn(store, 'writeStorage');
  const widget = await start({ store, id: 'a', initialState: { a: 1 } });
  await valueOf(widget, WRITE_AND_SHOW(1));
  expect(codesOf(widget.log().errors)).toEqual(['storage-unavailable']);
  expect(write).not.toHaveBeenCalled();
  expect((await start({ store, id: 'a' })).storage()).toEqual({ a: 1, n: 1 });
});

test('two copies that write one key at once end with what is stored', async () => {
  const store = createMemoryStore();
  const { watchStorage } = store;
  // Word of another tab's write may come after that of a later write of one's own.
  const news = [];
  store.watchStorage = (scope, listener) =>
    watchStorage.call(store, scope, (change) => news.push(() => listener(change)));
  const widgets = [await start({ store, id: 'a' }), await start({ store, id: 'a' })];
  await valueOf(widgets[0], 'jsr.storage.set("k", "first")');
  await valueOf(widgets[1], 'jsr.storage.set("k", "second")');
  for (const tell of news) tell();
  await expect.poll(() => widgets[0].storage()).toEqual({ k: 'second' });
  await widgets[1].settled();
  expect(widgets[1].storage()).toEqual({ k: 'second' });
  expect(widgets[1].log().console).toEqual([]);
});

test('a store that never answers does not hold the widget up for ever', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const starting = start({ store: Object.assign(createMemoryStore(), { readStorage: never }) });
  await vi.advanceTimersByTimeAsync(10_000).finally(vi.useRealTimers);
  expect((await starting).state).toMatchObject({
    status: 'running',
    storageError: { message: expect.stringContaining('no answer within 10 s') },
  });
});
