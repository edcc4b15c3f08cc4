import { createMemoryStore } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { readPackage } from '../index.ts';
import { codesOf, CONSOLE, start, valueOf } from '../test/start.ts';

const TILE = `jsr.render({ type: 'text', data: 'tile' });
  jsr.onEvent((action, { value }) => console.log(action, value ?? ''));`;

const folder = (widget, files = {}) =>
  readPackage({
    'manifest.json': JSON.stringify({
      id: 'demo',
      name: 'Demo',
      version: '1.0.0',
      icon: '🧰',
      widget,
    }),
    'widget.js': CONSOLE,
    'widget_tile.js': TILE,
    ...files,
  });

const heard = (widget) => widget.log().console.map(({ text }) => text.trim());

test.each([
  [{}, { entry: 'widget_tile.js', columns: 2, rows: 2, interactive: false }],
  [{ size: ' 4X1 ' }, { columns: 4, rows: 1 }],
  [{ size: '0x9' }, { columns: 1, rows: 4 }],
  [
    { size: 3, interactive: 'yes', entry: ' ' },
    { columns: 2, interactive: false, entry: 'widget_tile.js' },
  ],
  [{ refreshSeconds: 0.001 }, { refreshSeconds: 1 }],
])('the manifest reads %j', (widget, tile) => {
  expect(folder(widget).manifest.tile).toMatchObject(tile);
});

test('a tile is refreshed at its interval, and its app is not', async () => {
  const source = folder({ refreshSeconds: 60 }, { 'widget.js': TILE });
  const [tile, app] = [await start({ source, surface: 'tile' }), await start({ source })];
  await Promise.all([tile.advance(179_999), app.advance(179_999)]);
  expect([heard(tile), heard(app)]).toEqual([['tile.refresh', 'tile.refresh'], []]);
});

test.each([undefined, 0, -5, '60'])('refreshSeconds %j never refreshes', async (refreshSeconds) => {
  const tile = await start({ source: folder({ refreshSeconds }), surface: 'tile' });
  await tile.advance(600_000);
  expect(heard(tile)).toEqual([]);
});

test('out of view a tile waits, and is refreshed once when it is back', async () => {
  const tile = await start({ source: folder({ refreshSeconds: 1 }), surface: 'tile' });
  tile.setVisible(false);
  await tile.advance(5000);
  expect(heard(tile)).toEqual([]);
  tile.setVisible(true);
  await tile.settled();
  expect(heard(tile)).toEqual(['tile.refresh']);
});

test('a refresh draws a jsr.view again', async () => {
  const view =
    "const at = Date.now(); jsr.view({}, () => ({ type: 'text', data: `${Date.now() - at}` }));";
  const source = folder({ refreshSeconds: 2 }, { 'widget_tile.js': view });
  const tile = await start({ source, surface: 'tile' });
  await tile.advance(2500);
  expect(tile.state.tree.data).toBe('2000');
});

test.each(['fa', 'web'])("on %s a tile hears of its app's writes", async (target) => {
  const shared = { source: folder({}), store: createMemoryStore(), target };
  const [tile, app] = [await start({ ...shared, surface: 'tile' }), await start(shared)];
  await valueOf(app, "jsr.storage.set('glasses', 3)");
  await tile.settled();
  expect([heard(tile), tile.storage()]).toEqual([['state.sync 3'], { glasses: 3 }]);
});

test("a tile's imports are inlined, and its errors name its own files", async () => {
  const files = { 'small/t.js': "import './a.js';\nimport './b.js';", 'small/a.js': '\nboom();' };
  const source = folder({ entry: 'small/t.js' }, files);
  const tile = await start({ source, surface: 'tile' });
  expect(tile.state.failure).toMatchObject({ file: 'small/a.js', line: 2 });
  expect(codesOf(source.findings)).toContain('import_skipped');
});

test("a tile's script that cannot be read does not stop the app", async () => {
  const source = folder({}, { 'widget_tile.js': new Uint8Array([0x27, 0xe9, 0x27]) });
  expect((await start({ source })).state.status).toBe('running');
  expect((await start({ source, surface: 'tile' })).state.failure.message).toContain('not UTF-8');
});

test.each([TILE, folder(undefined)])('without a tile there is a coded error', async (source) => {
  expect((await start({ source, surface: 'tile' })).state.failure.code).toBe('app-no-tile');
});
