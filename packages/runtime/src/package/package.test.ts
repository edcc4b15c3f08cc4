import { describe, expect, test } from 'vitest';
import { parseJson, readPackage } from '../index.ts';
import { codesOf } from '../test/start.ts';

const GOOD = { id: 'demo', name: 'Demo', version: '1.2.3', icon: '⭐' };
const read = (fields, files = {}, options = {}) =>
  readPackage(
    {
      'manifest.json': JSON.stringify({ ...GOOD, ...fields }, null, 2),
      'widget.js': 'a',
      ...files,
    },
    options,
  );
const assembled = (files, options) => readPackage(files, options).source.code;

describe('manifests', () => {
  test('a good one has no findings, and only a literal true turns a flag on', () => {
    const { manifest, findings } = read({
      llm: true,
      keys: 'true',
      health: 1,
      allowedCommands: ['git', 2],
    });
    expect(findings).toEqual([]);
    expect(manifest).toEqual({
      ...GOOD,
      description: '',
      permissions: ['llm'],
      allowedCommands: ['git'],
      chrome: 'header',
      entries: ['widget.js'],
    });
  });

  test("the folder's name is the id, and names a widget with no manifest", () => {
    expect(read({}, {}, { folderName: 'other' }).manifest.id).toBe('other');
    expect(readPackage({ 'widget.js': 'a' }, { folderName: 'lunch-poll_v2' })).toMatchObject({
      hasManifest: false,
      manifest: { name: 'Lunch Poll V2', permissions: [] },
      findings: [],
    });
  });

  test.each([
    ['pt-BR', { 'pt-BR': 'A', pt: 'B' }, 'A'],
    ['pt_PT', { pt: { file: 'name.txt' }, en: 'C' }, 'From a file'],
    ['de', { pt: 'B', en: 'C' }, 'C'],
    ['de', { pt: 'B' }, 'Demo'],
  ])('in %s, the names %j give %s', (locale, nameI18n, name) => {
    expect(read({ nameI18n }, { 'name.txt': 'From a file\n' }, { locale }).manifest.name).toBe(
      name,
    );
  });

  test.each([
    ['path_unsafe', { files: ['../a.js'], id: 'BAD' }],
    ['path_unsafe', {}, { '/etc/a.js': '' }],
    ['manifest_malformed', {}, { 'manifest.json': '[]' }],
    ['manifest_invalid', { name: ' ' }],
    ['manifest_invalid', { network: 'yes' }],
    ['manifest_invalid', { minRuntime: '1' }],
    ['manifest_invalid', { allowedCommands: 'git' }],
    ['id_invalid', { id: ' demo' }],
    ['entry_missing', { files: ['a.js'] }],
    ['entry_empty', {}, { 'widget.js': '\uFEFF\r\n' }],
    ['tile_entry_missing', { widget: {} }],
    ['import_differs', {}, { 'widget.js': "import { a as b } from './a.js';", 'a.js': '' }],
    ['import_differs', { files: ['a.js', 'b.js'] }, { 'a.js': 'a', 'b.js': "import './a.js';" }],
    ['import_differs', { files: ['x/a.js'] }, { 'x/a.js': "import './b.js';", 'x/b.js': 'b' }],
    ['package_too_large', {}, {}, { packageBytes: 10 }],
    ['file_not_utf8', {}, { 'widget.js': Uint8Array.of(0xff, 0xfe, 0x61, 0) }],
    ['version_missing', { version: undefined }],
    ['version_not_semver', { version: '1.0' }],
    ['unknown_manifest_key', { colour: 'red' }],
    ['icon_missing', { icon: 'icon.svg' }],
  ])('finds %s in %j', (code, fields, files, limits) => {
    expect(codesOf(read(fields, files, { limits }).findings)).toEqual([code]);
  });

  test('a large asset is no fault', () => {
    expect(read({}, { 'a.glb': new Uint8Array(3 * 2 ** 20) }).findings).toEqual([]);
  });

  test('listed files run without a widget.js, which Fa would miss', () => {
    const manifest = JSON.stringify({ ...GOOD, files: ['a.js'] });
    expect(readPackage({ 'manifest.json': manifest, 'a.js': 'a' }).findings).toMatchObject([
      { code: 'entry_missing', severity: 'error', fatal: false, file: 'widget.js' },
    ]);
  });

  test('an app needs one', () => {
    expect(codesOf(readPackage({ 'widget.js': 'a' }, { requireManifest: true }).findings)).toEqual([
      'manifest_missing',
    ]);
  });

  test('a stray key comes with its line and a fix', () => {
    expect(read({ netwrok: true, permissions: {} }).findings.map(({ message }) => message)).toEqual(
      [
        'manifest.json:6: Fa ignores the key "netwrok". Did you mean "network"?',
        'manifest.json:7: Fa ignores the key "permissions". Flags go at the top level, as in "network": true.',
      ],
    );
  });

  test('a byte order mark and Windows line ends change nothing', () => {
    const saved = (text) => new TextEncoder().encode(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    const files = {
      'manifest.json': JSON.stringify(GOOD, null, 2),
      'widget.js': "import './lib/a.js';\nb",
      'lib/a.js': 'a\n',
    };
    const windows = Object.entries(files).map(([path, text]) => [
      path.replace('/', '\\'),
      saved(text),
    ]);
    const { manifest, source, findings } = readPackage(Object.fromEntries(windows));
    expect([manifest, source.code, findings]).toEqual([readPackage(files).manifest, 'a\n\nb', []]);
  });

  test.each([
    ['{\n  "a": 1,\n}', 2, 'remove the comma before }'],
    ['{\n  // note\n}', 2, 'JSON has no comments'],
    ['{ “a”: 1 }', 1, 'use straight double quotes (") in place of “'],
    ['{"a": 1\n"b": 2}', 2, 'expected a comma or }, but found "b"'],
    ['{\u00a0}', 1, 'expected a key in double quotes, but found the invisible character U+00A0'],
    ['', 1, 'expected a value, but the file ends'],
  ])('says what is wrong with %j', (text, line, reason) => {
    expect(parseJson(text)).toMatchObject({ ok: false, line, reason });
  });
});

describe('source assembly', () => {
  test('imports a file once, relative to the importer, and drops its exports', () => {
    const code = assembled({
      'widget.js': `import { a } from './lib/a.js';\nimport "./b.js"\nmain`,
      'lib/a.js': "import * as b from '../b.js';\nexport async function a() {}",
      'b.js': "import './widget.js';\nexport const b = 1;",
    });
    expect(code.trim().split(/\s*\n\s*/)).toEqual([
      'const b = 1;',
      'async function a() {}',
      'main',
    ]);
  });

  test('includes a file every time, and its last comment swallows nothing', () => {
    expect(
      assembled({ 'widget.js': `f(jsr.include('a.js'), jsr.include("a.js"))`, 'a.js': '1 // $&' }),
    ).toBe('f(1 // $&\n, 1 // $&\n)');
  });

  test('joins the files that the manifest lists, in place of widget.js', () => {
    expect(read({ files: ['b.js', './a.js'] }, { 'a.js': 'A', 'b.js': 'B' }).source.code).toBe(
      'B\nA',
    );
  });

  test.each([
    ["import './a';", '"./a" was left out: there is no file a. Add ".js" to the path.'],
    ["import '../a.js';", `"../a.js" was left out: it lies outside the widget's folder.`],
    ["jsr.include('widget.js')", '"widget.js" was left out: files nest at most 5 deep.'],
  ])('says why %s is left out', (line, reason) => {
    expect(readPackage({ 'widget.js': `\n${line}`, 'a.js': '' }).findings).toMatchObject([
      { code: 'import_skipped', fatal: false, message: `widget.js:2: ${reason}` },
    ]);
  });

  test('refuses includes that multiply past the limit', () => {
    const { findings } = readPackage({ 'widget.js': "jsr.include('widget.js');".repeat(100) });
    expect(findings).toMatchObject([{ code: 'file_too_large', fatal: true }]);
  });
});
