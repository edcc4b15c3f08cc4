import { expect, test } from 'vitest';
import { paginate } from './pages.ts';

const said = (prefix, length) =>
  Array.from({ length }, (_, n) => ({ role: 'assistant', id: prefix + n, text: 'Hi' }));
const shape = (pages) => pages.map(({ key, entries }) => `${key}:${entries.length}`).join(' ');
const entries = said('e', 60);
const before = paginate(entries, []);

test.each([
  ['added at the end', [...entries, ...said('n', 20)], 'e0:25 e25:25 e50:25 n15:5'],
  ['put in between', entries.toSpliced(30, 0, ...said('n', 3)), 'e0:25 e25:28 e50:10'],
  ['put in front', [...said('n', 30), ...entries], 'n0:25 n25:5 e0:25 e25:25 e50:10'],
  ['removed', entries.slice(0, 50), 'e0:25 e25:25'],
  ['all replaced', said('n', 26), 'n0:25 n25:1'],
])('entries that are %s move no other to a new page', (_, next, expected) => {
  const pages = paginate(next, before);
  expect(shape(pages)).toBe(expected);
  expect(pages.flatMap((page) => page.entries)).toEqual(next);
});

test('a reply that grows changes only the last page', () => {
  const pages = paginate(entries.with(-1, { ...entries.at(-1), text: 'Hi there' }), before);
  expect(pages.map((page, index) => page === before[index])).toEqual([true, true, false]);
});
