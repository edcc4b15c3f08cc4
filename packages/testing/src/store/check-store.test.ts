import { createMemoryStore } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { checkStore } from './check-store.ts';

const check = (store, options?) => checkStore(() => store, options);

test('the memory store keeps every promise', async () => {
  expect((await check(createMemoryStore())).skipped).toEqual([]);
});

test('a store with only the required methods passes, and is told what was not tried', async () => {
  const store = createMemoryStore();
  for (const method of Object.keys(store)) {
    if (/Item|watch(Grants|Records)|claim|deleteChat/.test(method)) delete store[method];
  }
  const { passed, skipped } = await check(store);
  expect([passed.length, skipped.length]).toEqual([8, 8]);
});

test.each([
  ['claim', () => true, 'exactly one gets it.\n  the number that resolved true: expected 1, got 4'],
  ['watchStorage', () => () => {}, 'the watcher was told of no change'],
  ['seedStorage', () => new Promise(() => {}), 'a call got no answer'],
  ['deleteWidget', async () => {}, 'deleteWidget removes a record'],
])('a faulty %s is named', async (method, fault, message) => {
  const store = { ...createMemoryStore(), [method]: fault };
  await expect(check(store, { timeoutMs: 200 })).rejects.toThrow(message);
});
