import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test, vi } from 'vitest';
import { readEntries } from './entries.ts';
import { readCommands, readElements } from './interfaces.ts';
import { publicNames } from './names.ts';
import { listPage, typePages } from './report.ts';

// The command line finds its own package by name, which only works once it is built.
vi.mock('../../packages/cli/src/shipped-files.ts', () => ({
  packageJson: () => ({ version: '0' }),
}));

const RELEASED = new URL('../../api/released.txt', import.meta.url);

const types = readEntries();
const elements = readElements();
const commands = readCommands();

test.for(
  Object.entries({
    ...typePages(types),
    'markup.md': listPage('The elements in markup and CSS', elements),
    'cli.md': listPage('The command line', commands),
  }),
)('api/%s is current (npm run api)', async ([file, text]) => {
  const style = { ...(await resolveConfig(import.meta.filename)), parser: 'markdown' };
  await expect(await format(text, style)).toMatchFileSnapshot(`../../api/${file}`);
});

test('every name that has been released is still there', () => {
  const groups = [...elements, ...commands];
  const names = publicNames(types, groups);
  const released = readFileSync(RELEASED, 'utf8').trim().split(/\r?\n/);
  expect(released.filter((name) => !names.has(name))).toEqual([]);

  // `npm run release:version` adds the names of the release that it prepares.
  if (process.env.npm_lifecycle_event !== 'release:version') return;
  const all = new Set([...released, ...publicNames(types, groups, { brief: true })]);
  writeFileSync(RELEASED, `${[...all].sort().join('\n')}\n`);
});
