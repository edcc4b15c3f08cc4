import { readFileSync } from 'node:fs';
import { STORE_ERROR_CODES } from '@fa-widget/core';
import { fakeBackends } from '@fa-widget/testing';
import { expect, test } from 'vitest';
import { FINDING_CODES, REFUSAL_CODES, RUNTIME_LIMITS } from './index.ts';

/** The names in the first column of the page's tables. */
function namesIn(page) {
  const text = readFileSync(new URL(`../../../docs/${page}`, import.meta.url), 'utf8');
  const cells = text.match(/^\|[^|]*/gm).join('');
  return [...cells.matchAll(/`(.+?)`/g)].map(([, name]) => name);
}

test.each([
  ['bridge.md', 'refusal code', Object.keys(REFUSAL_CODES)],
  ['bridge.md', 'limit', Object.keys(RUNTIME_LIMITS)],
  ['backends.md', 'backend', Object.keys(fakeBackends({ keys: {} }))],
  ['apps.md', 'finding', Object.keys(FINDING_CODES)],
  ['storage.md', 'error code', STORE_ERROR_CODES],
])('%s has a row for every %s', (page, _, names) => {
  const documented = namesIn(page);
  expect(names.filter((name) => !documented.includes(name))).toEqual([]);
});
