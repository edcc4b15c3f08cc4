import { stemmer } from 'stemmer';
import type { Path } from '../scene/path.ts';

/** Words that a tester uses for one thing. */
const ALIKE = [
  'cap limit maximum many much',
  'size large big huge long length byte kib mib',
  'decline refuse refusal deny denied reject dismiss',
  'secret key password',
  'fail failure error throw crash',
  'store storage database',
  'widget tile',
  'permission flag grant',
].map((words) => words.split(' ').map(stemmer));

const FILLERS = new Set('a an the is are of to in on for too'.split(' '));

/** A name such as `widgetsPerRun` or `limit-time` counts as its words. */
const wordsIn = (text: string) =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

type Searchable = Path & { id: string; title: string };

function vocabulary(...texts: unknown[]) {
  const words = [...new Set(wordsIn(texts.flat(2).filter(Boolean).join(' ')))];
  return { words, stems: new Set(words.map(stemmer)) };
}

/** What is said of a path, from the most telling part to the least. */
const fieldsOf = ({ id, title, shows, onFa, limits = [], steps }: Searchable) => [
  { weight: 6, ...vocabulary(id, limits, limits.length > 0 && 'limit') },
  { weight: 4, ...vocabulary(shows) },
  {
    weight: 1,
    ...vocabulary(
      title,
      onFa,
      steps.map((step) => step.kind === 'check' && [step.code, step.quote]),
    ),
  },
];

function scoreOf(fields: ReturnType<typeof fieldsOf>, word: string): number {
  const stem = stemmer(word);
  const alike = ALIKE.find((stems) => stems.includes(stem)) ?? [];
  const scores = fields.map(({ weight, words, stems }) => {
    if (stems.has(stem)) return weight;
    // Nearly every path has some message with a word that is merely alike.
    if (weight > 1 && alike.some((other) => stems.has(other))) return weight * 0.75;
    return words.some((other) => other.startsWith(word)) ? weight / 2 : 0;
  });
  return Math.max(...scores);
}

/** A search for the paths that have every word of a query in some form, best first. */
export function searchIn<Entry extends Searchable>(paths: readonly Entry[]) {
  const index = paths.map((path) => ({ path, fields: fieldsOf(path) }));
  return (query: string): Entry[] => {
    const words = wordsIn(query).filter((word) => !FILLERS.has(word));
    const rank = (path: Entry, scores: number[]) =>
      path.id === query.trim() ? Number.MAX_VALUE : scores.reduce((sum, score) => sum + score, 0);
    return index
      .map(({ path, fields }) => ({ path, scores: words.map((word) => scoreOf(fields, word)) }))
      .filter(({ scores }) => !scores.includes(0))
      .sort((a, b) => rank(b.path, b.scores) - rank(a.path, a.scores))
      .map(({ path }) => path);
  };
}
