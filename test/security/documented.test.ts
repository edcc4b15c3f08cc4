import { readFileSync } from 'node:fs';
import { CHAT_LIMITS } from '@fa-widget/core';
import { PACKAGE_LIMITS, RUNTIME_LIMITS } from '@fa-widget/runtime';
import { resolveSandboxLimits, SANDBOX_LIMITS } from '@fa-widget/sandbox';
import { expect, test } from 'vitest';

const PAGE = new URL('../../docs/security.md', import.meta.url);
const UNITS = { s: 1000, KiB: 1024, MiB: 1024 ** 2 };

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

const limitRows = rowsUnder('Limits')
  .filter(([name]) => name.startsWith('`'))
  .map((cells) => cells.map((cell) => cell.replaceAll('`', '')));

test('the tables give every limit with its default', () => {
  const documented = limitRows.map(([name, value]) => {
    const [number, unit] = value.replaceAll(',', '').split(' ');
    return [name, number * (unit ? UNITS[unit] : 1)];
  });
  expect(Object.fromEntries(documented)).toEqual({
    ...resolveSandboxLimits(),
    ...RUNTIME_LIMITS,
    ...CHAT_LIMITS,
    ...PACKAGE_LIMITS,
  });
});

test("the tables give the code of each of the sandbox's limits", () => {
  const documented = limitRows.map(([name, , , code]) => [name, { code }]);
  const stopping = documented.filter(([name]) => name in SANDBOX_LIMITS);
  expect(SANDBOX_LIMITS).toMatchObject(Object.fromEntries(stopping));
});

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
