import { readFileSync } from 'node:fs';
import { createMemoryStore, guardStore } from '@fa-widget/core';
import { fakeBackends } from '@fa-widget/testing';
import { expect, test } from 'vitest';
import { FINDING_CODES } from './index.ts';

/** The names in the first column of the page's tables. */
function namesIn(page) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  const cells = text.match(/^\|[^|]*/gm).join('');
  return [...cells.matchAll(/`(.+?)`/g)].map(([, name]) => name);
}

const store = createMemoryStore();
const storeMethods = Object.entries({ ...store, ...guardStore(store) })
  .filter(([, member]) => typeof member === 'function')
  .map(([name]) => name);

test.each([
  ['backends.md', 'backend', Object.keys(fakeBackends({ keys: {} }))],
  ['apps.md', 'finding', Object.keys(FINDING_CODES)],
  ['storage.md', 'method of a store', storeMethods],
])('%s has a row for every %s', (page, _, names) => {
  const documented = namesIn(page);
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
});
