import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PAGE = new URL('../../docs/security.md', import.meta.url);

/** The cells of each table row under a heading. */
function rowsUnder(heading) {
  const sections = readFileSync(PAGE, 'utf8').split(/^## /m);
  return sections
    .find((section) => section.startsWith(`${heading}\n`))
    .match(/^\|.*/gm)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

test('each test that a promise cites is in the file that it links', () => {
  const cited = rowsUnder('The promise').flatMap(([, proof]) => [
    ...proof.matchAll(/\[(.+?)\]\((.+?)\)/g),
  ]);
  const missing = cited.filter(([, title, path]) => {
    const code = readFileSync(new URL(path, PAGE), 'utf8');
    return code.includes("from 'vitest'") && !code.includes(title);
  });
  expect(cited.length).toBeGreaterThan(30);
  expect(missing.map(([link]) => link)).toEqual([]);
});
