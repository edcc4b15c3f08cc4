import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
const folders = [
  'test',
  ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}/src`),
];

test('only browser tests with real input get a second try, and no security test', () => {
  const tagged = folders
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => ({ file, code: readFileSync(join(ROOT, file), 'utf8') }))
    .filter(({ code }) => /^\/\/ @module-tag real-input$/m.test(code));
  const mayRetry = ({ file, code }) =>
    file.includes('.browser.test.') && !file.includes('security') && /userEvent|mouse/.test(code);

  expect(tagged).not.toEqual([]);
  expect(tagged.filter((one) => !mayRetry(one)).map(({ file }) => file)).toEqual([]);
});
