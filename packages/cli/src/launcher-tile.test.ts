import { expect, test } from 'vitest';
import { fa, HELLO, MANIFEST, problemsOf, project } from './test/project.ts';

const withTile = (script) => ({
  'app/manifest.json': { ...MANIFEST, widget: {} },
  'app/widget.js': HELLO,
  'app/widget_tile.js': script,
  'app/case.json': { initialState: { count: 3 }, expect: { texts: ['Hello'] } },
});

test('check starts a tile that no scenario does', async () => {
  project(withTile('\nboom();'));
  expect(await problemsOf()).toMatchObject([{ file: 'app/widget_tile.js', line: 2 }]);
});

test("--surface tile runs the tile on the setup of its app's scenario", async () => {
  project(
    withTile("jsr.storage.get('count').then((n) => jsr.render({ type: 'text', data: `${n}` }));"),
  );
  const result = (await fa('run', '--surface', 'tile', '--json')).json();
  expect(result).toMatchObject({ ok: true, texts: ['3'] });
});
