import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Tokens } from 'marked';
import { toId } from 'storybook/internal/csf';
import { readPage, ROOT, targetsOf } from './read-page.ts';

export interface Entry {
  path: string;
  /** Its place in Storybook's sidebar. */
  title: string;
  /** It follows the file's path, so that a link outlasts a new heading. */
  id: string;
}

const README = 'README.md';

const idOf = (path: string) => `manual-${path.replace(/^docs\/|\.md$/g, '')}`;

export const storyIdOf = ({ id }: Entry) => toId(id, 'Docs');

/** The pages of the README's tables, each with the heading above its table. */
function listedPages(): [path: string, group: string][] {
  const readme = readPage(README);
  let group = '';
  return readme.tokens.flatMap((token) => {
    if (token.type === 'heading') group = (token as Tokens.Heading).text;
    if (token.type !== 'table') return [];
    return targetsOf(readme, [token]).map(({ path }): [string, string] => [path, group]);
  });
}

/** The manual in the README's order. A page that it does not list follows the first that links to it. */
export function manualContents(): Entry[] {
  const listed = listedPages();
  const placed = new Set([README, ...listed.map(([path]) => path)]);

  function entriesFrom(path: string, group: string): Entry[] {
    const page = readPage(path);
    const further = targetsOf(page)
      .map((target) => target.path)
      .filter((next) => next.endsWith('.md') && existsSync(resolve(ROOT, next)))
      .filter((next) => !placed.has(next) && placed.add(next));
    const name = path === README ? 'Start here' : `${group}/${page.title.replaceAll('/', ' ')}`;
    return [
      { path, title: `Manual/${name}`, id: idOf(path) },
      ...further.flatMap((next) => entriesFrom(next, group)),
    ];
  }

  const [start, ...examples] = entriesFrom(README, 'Examples');
  return [start!, ...listed.flatMap(([path, group]) => entriesFrom(path, group)), ...examples];
}
