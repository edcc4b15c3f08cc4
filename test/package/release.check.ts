import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { ROOT, run, writeFiles } from './commands.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');

test("a changeset raises the root package's version and writes its changelog", async () => {
  const copy = join(inject('scratch'), 'release');
  const workspaces = readdirSync(join(ROOT, 'packages')).map(
    (name) => `packages/${name}/package.json`,
  );
  const files = ['package.json', '.changeset/config.json', ...workspaces];
  await writeFiles(copy, {
    ...Object.fromEntries(files.map((file) => [file, read(ROOT, file)])),
    '.changeset/change.md': "---\n'fa-widget-sdk': major\n---\n\nA change.\n",
  });
  await run(copy, join(ROOT, 'node_modules/.bin/changeset'), 'version');

  const versionIn = (folder) => JSON.parse(read(folder, 'package.json')).version;
  expect(versionIn(copy)).toBe(`${parseInt(versionIn(ROOT)) + 1}.0.0`);
  expect(read(copy, 'CHANGELOG.md')).toContain('A change.');
});

test('the lockfile names no registry', () => {
  expect(read(ROOT, 'package-lock.json').match(/"resolved": "https?:.*/g)).toBeNull();
});
