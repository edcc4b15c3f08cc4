import { expect, test, vi } from 'vitest';
import { createMemoryStore } from './memory-store.ts';

test('storage is seeded once, written by key, and kept apart by scope', async () => {
  const store = createMemoryStore();
  await store.seedStorage('a', { count: 1, list: [] });
  await store.writeStorage('a', { key: 'count', value: 2, writer: 'e1' });
  await store.seedStorage('a', { count: 1, other: true });
  (await store.readStorage('a')).entries.list.push('not stored');

  expect((await store.readStorage('a')).entries).toEqual({ count: 2, list: [] });
  expect((await store.readStorage('b')).entries).toEqual({});
});

test('a watcher hears of changes in its scope until it stops', async () => {
  const store = createMemoryStore();
  const listener = vi.fn();
  const stop = store.watchStorage('a', listener);
  const change = { key: 'k', value: { v: 1 }, writer: 'e1' };
  for (const scope of ['a', 'a', 'b']) await store.writeStorage(scope, change);
  stop();
  await store.writeStorage('a', { ...change, value: 2 });
  expect(listener.mock.calls).toEqual([[change]]);
});

test('writing one kind of grant keeps the other', async () => {
  const store = createMemoryStore();
  await store.writeGrants('a', { permissions: ['keys'], keys: ['TOKEN'] });
  await store.writeGrants('a', { permissions: [] });
  expect(await store.readGrants('a')).toEqual({ permissions: [], keys: ['TOKEN'] });
});
