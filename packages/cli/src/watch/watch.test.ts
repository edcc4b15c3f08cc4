import { renameSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { HELLO, project, write } from '../test/project.ts';
import { main } from '../program.ts';

test('--watch plays again only what a save touches, and outlives a broken file', async () => {
  project({
    'package.json': {},
    'word.ts': `export default 'Hello';`,
    'widgets/a/widget.ts': `import data from '../../word'; jsr.render({ type: 'text', data });`,
    'widgets/a/case.json': { expect: { texts: ['Hello'] } },
    'widgets/b/widget.js': HELLO,
  });
  let output = '';
  const spy = vi
    .spyOn(process.stdout, 'write')
    .mockImplementation((text) => Boolean((output += text)));
  async function after(save) {
    output = '';
    save();
    await expect.poll(() => output, { timeout: 25_000 }).toContain('Waiting for a save');
    return output.match(/^[✓✗] \S+/gm);
  }

  let ended;
  try {
    expect(await after(() => (ended = main(['test', 'widgets', '--watch'])))).toHaveLength(2);
    expect(await after(() => write({ 'widgets/b/widget.js': 'let = = 1' }))).toEqual([
      '✗ widgets/b',
    ]);
    write({ 'widgets/b/.saving': HELLO });
    expect(await after(() => renameSync('widgets/b/.saving', 'widgets/b/widget.js'))).toEqual([
      '✓ widgets/b',
    ]);
    expect(await after(() => write({ 'word.ts': `export default 'Bye';` }))).toEqual([
      '✗ widgets/a',
    ]);
    expect(await after(() => write({ 'widgets/c/widget.js': HELLO }))).toEqual(['✓ widgets/c']);
  } finally {
    process.emit('SIGINT');
    spy.mockRestore();
  }
  expect(await ended).toBe(0);
});
