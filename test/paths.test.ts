import { DIAGNOSTIC_CODES, ERROR_CODES, FINDING_CODES, REFUSAL_CODES } from '@fa-widget/runtime';
import { expect, test, vi } from 'vitest';
import { ALL_PATHS } from '../stories/paths/docs/all-paths.ts';
import { searchIn } from '../stories/paths/docs/search.ts';
import { LIMIT_NAMES } from '../stories/paths/scene/limits.ts';

// The stories are read here, not drawn.
vi.mock('../.storybook/preview.ts', () => ({
  default: { meta: (meta) => ({ story: (input) => ({ input, meta: { input: meta } }) }) },
}));
vi.mock('../stories/paths/scene/story.tsx', () => ({
  parameters: {},
  renderPath() {},
  playPath() {},
}));

const missingFrom = (covered, table) => Object.keys(table).filter((key) => !covered.includes(key));

test.each(Object.entries({ ERROR_CODES, REFUSAL_CODES, DIAGNOSTIC_CODES, FINDING_CODES }))(
  'a step of some story asserts each of the %s',
  (_, codes) => {
    const asserted = ALL_PATHS.flatMap(({ steps }) => steps.map(({ code }) => code));
    expect(missingFrom(asserted, codes)).toEqual([]);
  },
);

// A story's play fails unless it sees each limit that it lists being hit.
test('some story runs into each limit', () => {
  const reached = ALL_PATHS.flatMap((path) => path.limits ?? []);
  expect(LIMIT_NAMES.filter((name) => !reached.includes(name))).toEqual([]);
});

test.each([
  ['decline secret', 'secret-declined'],
  ['declining keys', 'keys-declined'],
  ['size cap', 'source-too-large'],
  ['too many widgets', 'present-cap-reached'],
  ['turnMs', 'limit-time'],
  ['The user declined to provide', 'secret-declined'],
  ['corru', 'storage-corrupt'],
])('a search for “%s” has %s among its first ten', (query, id) => {
  const found = searchIn(ALL_PATHS)(query).map((path) => path.id);
  expect(found.slice(0, 10)).toContain(id);
});

test('a search puts the path with that id first, and needs every word', () => {
  const search = searchIn(ALL_PATHS);
  expect(ALL_PATHS.filter((path) => search(path.id)[0] !== path)).toEqual([]);
  expect(search('secret zebra')).toEqual([]);
});

test('no two stories have the same path id', () => {
  const ids = ALL_PATHS.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('every story ends by checking something', () => {
  const unchecked = ALL_PATHS.filter(({ steps }) => steps.at(-1)?.kind !== 'check');
  expect(unchecked.map(({ id }) => id)).toEqual([]);
});
