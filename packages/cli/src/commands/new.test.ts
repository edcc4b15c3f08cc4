import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fa, problemsOf, project } from '../test/project.ts';

const kinds = [[], ['--chat'], ['--app']].flatMap((kind, index) =>
  ['fa', 'web'].map((target, turn) =>
    [...kind, '--target', target, ...((index + turn) % 2 ? ['--ts'] : [])].join(' '),
  ),
);

test.each(kinds)('new %s is checked, tested and packed with no finding', async (flags) => {
  project();
  expect((await fa('new', 'Café jar', ...flags.split(' '))).code).toBe(0);
  expect(existsSync('Café jar/manifest.json')).toBe(!flags.includes('--chat'));
  expect(existsSync('Café jar/widget.ts')).toBe(flags.includes('--ts'));
  expect(await problemsOf()).toEqual([]);
  expect((await fa('test', '--coverage', '--json')).json()).toMatchObject({
    passed: 1,
    coverage: [
      {
        controls: { total: 2, unused: [] },
        handlers: { total: 2, unused: [] },
        lines: { unused: [] },
      },
    ],
  });
  expect((await fa('pack', '--json')).json()).toMatchObject({ problems: [], ok: true });
});
