import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fa, HELLO, MANIFEST, problemsOf, project, read, write } from '../test/project.ts';

const LISTED = { ...MANIFEST, description: 'An app.', minRuntime: '0.4.79', icon: 'icon.svg' };
const APP = { 'app/manifest.json': LISTED, 'app/icon.svg': '<svg/>' };
const MODULES = {
  'package.json': { sideEffects: false },
  'common/greet.ts': 'export default (name: string): string => `Hello ${name}`;',
  'app/name.json': { name: 'Åsa' },
  'app/widget.ts': `import hello from '../common/greet';
    import {
      name as who,
    } from './name.json';
    export const tree = { type: 'text', data: hello(who) };
    jsr.render(tree);`,
};
const pack = async (...args) => (await fa('pack', 'app', '--json', ...args)).json();

describe('modules', () => {
  test('run, with renames, defaults, JSON and files beside the folder', async () => {
    project(MODULES);
    expect((await fa('run', '--json')).json().texts).toEqual(['Hello Åsa']);
  });

  test.each([
    ['a throw', 'type A = 1;\n\nexport function go() {\n  throw new Error("no");\n}', 4],
    ['a syntax error', 'type A = 1;\nexport const go = ;', 2],
    ['a missing file', '\n\nexport { go } from "./none";', 3],
  ])("%s is told at the author's line, however the file was saved", async (_, part, line) => {
    project({ 'app/widget.ts': `import { go } from './lib/part';\ngo();` });
    for (const saved of [part, `\uFEFF${part.replaceAll('\n', '\r\n')}`]) {
      write({ 'app/lib/part.ts': saved });
      expect(await problemsOf()).toMatchObject([
        { severity: 'error', file: 'app/lib/part.ts', line },
      ]);
    }
  });

  test.each(['../../outside.json', '../.hidden.json'])('cannot import %s', async (path) => {
    project({
      'outside.json': '"private"',
      'own/.hidden.json': '"private"',
      'own/package.json': {},
      'own/app/widget.mjs': `import data from '${path}'; jsr.render({ type: 'text', data });`,
    });
    const { code, output } = await fa('run', 'own/app');
    expect([code, output]).toEqual([1, expect.stringContaining('cannot be imported')]);
    expect(output).not.toContain('private');
  });
});

describe('pack', () => {
  test('gives a folder and a zip with only what Fa needs, which later runs pass over', async () => {
    project({ ...APP, ...MODULES, 'app/case.json': { expect: { texts: ['Hello Åsa'] } } });
    const files = ['icon.svg', 'manifest.json', 'name.json', 'widget.js'];
    expect(await pack()).toEqual({
      ok: true,
      folder: 'packed/app',
      zip: 'packed/app-1.0.0.zip',
      files,
      problems: [],
    });
    const zipped = unzipSync(readFileSync('packed/app-1.0.0.zip'));
    expect(Object.keys(zipped).sort()).toEqual(files.map((file) => `app/${file}`));
    expect(Buffer.from(zipped['app/widget.js']).toString()).toBe(read('packed/app/widget.js'));
    expect((await fa('test', '--json')).json().passed).toBe(1);
    expect((await pack()).ok).toBe(true);
  });

  test("builds the launcher tile's module too", async () => {
    project({
      ...{ ...APP, 'app/manifest.json': { ...LISTED, widget: {} }, 'app/widget.js': HELLO },
      'app/widget_tile.ts': 'type A = 1;\n\nthrow new Error("no");',
    });
    expect((await pack()).problems).toMatchObject([{ file: 'app/widget_tile.ts', line: 3 }]);
    write({ 'app/widget_tile.ts': HELLO });
    expect((await pack()).files).toEqual([
      'icon.svg',
      'manifest.json',
      'widget.js',
      'widget_tile.js',
    ]);
  });

  test.each([
    ['./tiles/small.js', 'tiles/small.js', HELLO],
    ['tiles/small.js', 'tiles/small.ts', `type A = 1;\n${HELLO}`],
    ['tiles/small.ts', 'tiles/small.ts', `type A = 1;\n${HELLO}`],
    ['tiles/small.mjs', 'tiles/small.mjs', `export default 1;\n${HELLO}`],
  ])('follows a tile whose entry is %s, written as %s', async (entry, file, script) => {
    project({
      ...{ ...APP, 'app/manifest.json': { ...LISTED, widget: { entry, size: '4x1' } } },
      'app/widget.js': HELLO.replace('Hello', 'App'),
      'app/case.json': { surface: 'tile', expect: { texts: ['Hello'] } },
      [`app/${file}`]: script,
    });
    const { files } = await pack('--strict');
    expect(files).toEqual(['icon.svg', 'manifest.json', 'tiles/small.js', 'widget.js']);
    const { widget } = JSON.parse(read('packed/app/manifest.json'));
    expect(widget).toEqual({ entry: 'tiles/small.js', size: '4x1' });

    write({ [`app/${file}`]: '\n\nthrow new Error("no");' });
    expect((await pack()).problems).toMatchObject([{ file: `app/${file}`, line: 3 }]);
  });

  test('does not say that a scenario passed if there is none', async () => {
    project({ ...APP, 'app/widget.js': HELLO });
    expect((await fa('pack', 'app')).output).toContain('3 files, no scenario, but it boots');
  });

  test('joins listed files into widget.js', async () => {
    project({ ...APP, 'app/manifest.json': { ...LISTED, files: ['a.js'] }, 'app/a.js': HELLO });
    expect((await pack()).files).toEqual(['icon.svg', 'manifest.json', 'widget.js']);
    expect(JSON.parse(read('packed/app/manifest.json'))).toEqual(LISTED);
  });

  test.each([
    ['catalogue-min-runtime', { 'app/manifest.json': { ...LISTED, minRuntime: undefined } }],
    ['catalogue-icon', { 'app/manifest.json': { ...LISTED, icon: '📦' } }],
    ['version_not_semver', { 'app/manifest.json': { ...LISTED, version: '../1' } }],
    ['id_invalid', { 'app/manifest.json': { ...LISTED, id: '../app' } }],
    ['scenario-failed', { 'app/case.json': { expect: { texts: ['Bye'] } } }],
    ['boot-syntax', { 'app/widget.js': 'let = = 1' }],
  ])('writes nothing after %s', async (code, files) => {
    project({ ...APP, 'app/widget.js': HELLO, ...files });
    expect(await pack()).toMatchObject({ ok: false, problems: [{ severity: 'error', code }] });
    expect(existsSync('packed')).toBe(false);
  });

  test("never replaces the author's own folder", async () => {
    project({ ...APP, 'app/widget.js': HELLO, 'app/case.json': {} });
    expect((await fa('pack', 'app', '--out', '.')).code).toBe(2);
    expect(read('app/case.json')).toBe('{}');
  });

  test('puts jsr.view into a widget, in ES2020, and it behaves as the built-in one', async () => {
    const button = (text, handler) => `{ type: 'button', text: '${text}', onPressed: ${handler} }`;
    project({
      'app/widget.js': `const DEFAULTS = { count: 0, ...Object.fromEntries([['unit', '']]) };
        const state = jsr.view(DEFAULTS, (s) => ({ type: 'column', mainAxisSize: 'min', children: [
          { type: 'text', data: [s.count + s.unit, s.late, s.rate, jsr.theme.isDark].join() },
          ${button('Add', '() => s.count++')},
          ${button('Later', "() => setTimeout(() => (s.late = 'late'), 500)")},
          ${button('Fetch', "async () => { s.rate = await jsr.fetchJson('https://rate.example'); }")},
          ${button('Agenda', 'async () => jsr.fa.emit("n", { n: typeof (await jsr.fa.calendar()).events })')},
        ] }));
        console.log('started at ' + state.count);`,
      'app/case.json': {
        initialState: { count: 5, unit: 'kg' },
        allow: ['network', 'calendar'],
        mock: { fetch: { 'https://rate.example': 7 }, fakes: true },
        steps: [
          ...[{ tap: 'Add' }, { tap: 'Add' }, { tap: 'Later' }, { wait: 500 }, { tap: 'Fetch' }],
          { expect: { texts: ['7kg,late,7,false'], console: ['started at 5'] } },
          ...[{ restart: true }, { theme: 'dark' }, { tap: 'Agenda' }],
        ],
        expect: {
          texts: ['7kg,late,7,true'],
          state: { count: 7 },
          messages: ['[widget App] n {"n":"object"}'],
        },
      },
    });
    expect((await fa('test')).code).toBe(0);
    expect(await problemsOf()).toMatchObject([{ code: 'differs-on-fa' }]);
    expect(await pack('--strict')).toMatchObject({ problems: [], ok: true, files: ['widget.js'] });
    expect(() => parse(read('packed/app/widget.js'), { ecmaVersion: 2020 })).not.toThrow();
  });
});
