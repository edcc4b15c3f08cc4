import { readFileSync } from 'node:fs';
import { createMemoryStore, guardStore } from '@fa-widget/core';
import { fakeBackends } from '@fa-widget/testing';
import { expect, test } from 'vitest';
import { FINDING_CODES } from './index.ts';

const read = (page) => readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');

/** The names in the first column of the page's tables. */
function namesIn(page) {
  const cells = read(page)
    .match(/^\|[^|]*/gm)
    .join('');
  return [...cells.matchAll(/`(.+?)`/g)].map(([, name]) => name);
}

test.each([
  ['backends.md', 'backend', Object.keys(fakeBackends({ keys: {} }))],
  ['apps.md', 'finding', Object.keys(FINDING_CODES)],
])('%s has a row for every %s', (page, _, names) => {
  const documented = namesIn(page);
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
});

test('storage.md names every method of a store', () => {
  const store = createMemoryStore();
  const methods = Object.entries({ ...store, ...guardStore(store) })
    .filter(([, member]) => typeof member === 'function')
    .map(([name]) => name);
  expect(methods.filter((name) => !read('storage.md').includes(name))).toEqual([]);
});
