import { execFile } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { findChromium } from '../../../scripts/find-chromium.ts';
import { EVERY_CONTROL, EVERY_LINE, EVERY_USE } from '../../testing/src/test/every-control.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'fa-widget cli ')));
const HELLO = `jsr.render({ type: 'text', data: 'Hello' });`;

const node = (args, options) =>
  promisify(execFile)(process.execPath, args, { cwd: home, ...options });

async function fa(args, { bin = inject('built'), env = {} } = {}) {
  const run = node([resolve(home, bin, 'dist/cli.js'), ...args], {
    env: { ...process.env, ...env },
  });
  const { code = 0, stdout, stderr } = await run.catch((error) => error);
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}

function write(files) {
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(home, path)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    fs.writeFileSync(join(home, path), isRaw ? content : JSON.stringify(content));
  }
}

const read = (path) => fs.readFileSync(join(home, path), 'utf8');

afterAll(() => fs.rmSync(home, { recursive: true }));

describe('headless', () => {
  test('a new widget passes its checks and its scenario, and is never overwritten', async () => {
    expect(await fa(['new', 'Café jar'])).toMatchObject({ code: 0 });
    expect((await fa(['check', 'Café jar', '--json'])).json().widgets).toEqual([
      { widget: 'Café jar', ok: true, problems: [] },
    ]);
    expect((await fa(['run', 'Café jar', '--json'])).json()).toMatchObject({
      ...{ ok: true, errors: [], diagnostics: [], console: [], state: null },
      messages: ['[widget Café jar] counted {"count":2}'],
      texts: ['Count: 2', 'Add one', 'Tell the agent'],
      tree: { type: 'padding' },
    });
    expect(await fa(['new', 'Café jar'])).toMatchObject({ code: 2 });
  });

  test('the example widgets pass, with no warning', async () => {
    const examples = join(ROOT, 'examples/widgets');
    const report = (await fa(['test', examples, '--json'])).json();
    expect(report.scenarios.filter(({ ok }) => !ok)).toEqual([]);
    expect(report.passed).toBeGreaterThanOrEqual(12);
    expect(await fa(['check', examples, '--strict'])).toMatchObject({ code: 0 });
  });

  test('a failure gives a diff, status 1 and a JUnit report, with no escape from the widget', async () => {
    write({
      'suite/README.md': '',
      'suite/a & b/widget.js': `jsr.render({ type: 'text', data: 'Hello' }); throw new Error('<\\x1b[31m>');`,
      'suite/c/widget.js': HELLO,
      'suite/c/case.json': { expect: { texts: ['Hello'] } },
      'suite/c/wrong.case.json': { expect: { texts: ['Hallo'] } },
    });
    const args = ['test', 'suite/README.md', 'suite', '--junit', 'out/junit.xml'];
    const { code, stdout } = await fa(args, { env: { CI: 'true' } });
    expect(code).toBe(1);
    expect(stdout).toContain('    - "Hallo"\n    + "Hello"\n');
    expect(stdout).toContain('1 of 3 scenarios passed');
    const xml = read('out/junit.xml');
    expect(xml).toContain('<testsuites name="fa-widget" tests="3" failures="2"');
    expect(xml).toContain('<testcase classname="suite/a &#38; b" name="boots"');
    expect(stdout + xml).not.toContain('\x1b');
  });

  test('--update rewrites only what was unmet, in the style of the file', async () => {
    const saved = (texts) =>
      `\uFEFF{\r\n\t"steps": [{"wait": 1e3}],\r\n\t"expect": {\r\n\t\t"messages": [ ],\r\n\t\t"texts": ${texts}\r\n\t}\r\n}`;
    write({
      'old/a/widget.js': HELLO,
      'old/a/case.json': saved('["Bye"]'),
      'old/b/widget.js': HELLO,
    });
    expect(await fa(['test', 'old', '--update'])).toMatchObject({ code: 0 });
    expect(read('old/a/case.json')).toBe(saved('[\r\n\t\t\t"Hello"\r\n\t\t]'));
    expect(JSON.parse(read('old/b/case.json'))).toEqual({
      expect: { messages: [], texts: ['Hello'] },
    });
  });

  test('check names each fault with its place', async () => {
    write({
      'faults/big/widget.js': `${HELLO} // ${'é'.repeat(33_000)}`,
      'faults/manifest/widget.js': HELLO,
      'faults/manifest/manifest.json': '{\n"id": "ab",\n}',
      'faults/prop/widget.js': `jsr.render({ type: 'text', data: 'a', styel: {} })`,
      'faults/syntax/widget.js': `import './lib/part.js';\n${HELLO}`,
      'faults/syntax/lib/part.js': 'let a;\r\nlet b = ;',
      'faults/syntax/case.json': Buffer.from('\uFEFF{}', 'utf16le'),
    });
    const { code, json } = await fa(['check', 'faults', '--json']);
    expect(code).toBe(1);
    expect(json().widgets.flatMap(({ problems }) => problems)).toMatchObject([
      { severity: 'error', code: 'limit-source' },
      { code: 'manifest_malformed', file: 'faults/manifest/manifest.json', line: 2 },
      { severity: 'warning', code: 'unknown-prop', path: 'root' },
      { code: 'scenario-invalid', message: expect.stringContaining('Save it as UTF-8') },
      { code: 'boot-syntax', file: 'faults/syntax/lib/part.js', line: 2, column: 9 },
    ]);
    expect(await fa(['check', 'faults/prop'])).toMatchObject({ code: 0 });
    expect(await fa(['check', 'faults/prop', '--strict'])).toMatchObject({ code: 1 });
  });

  test('check tells once of a mistake that many nodes share', async () => {
    const rows = `[1, 2, 3, 4, 5].map((n) => ({ type: 'container', color: 'shade' + n }))`;
    write({ 'rows/widget.js': `jsr.render({ type: 'column', children: ${rows} })` });
    const [{ problems }] = (await fa(['check', 'rows', '--json'])).json().widgets;
    expect(problems).toMatchObject([{ code: 'color-format', alsoAt: { length: 4 } }]);
  });

  test('a lone script runs with what it imports, and errors carry its name', async () => {
    write({ 'lone/my card.js': `import './part.js';\nnull.x;`, 'lone/part.js': HELLO });
    const { code, json } = await fa(['run', 'lone/my card.js', '--json']);
    expect(code).toBe(1);
    expect(json().errors).toEqual([
      { code: 'boot-throws', message: expect.stringContaining('(my card.js, line 2') },
    ]);
  });

  test('a link that leads out of the folder is not read', async () => {
    const source = `jsr.loadAsset('note.txt').then((note) => jsr.render({ type: 'text', data: JSON.stringify(note) }))`;
    write({ 'linked/widget.js': source, 'outside.txt': 'private' });
    fs.symlinkSync(join(home, 'outside.txt'), join(home, 'linked/note.txt'));
    expect((await fa(['run', 'linked', '--json'])).json().texts).toEqual([
      expect.stringContaining('__error'),
    ]);
  });

  test.each([
    [['run', 'nowhere'], 'There is no file or folder "nowhere".'],
    [['test', '--updat'], 'Did you mean --update?'],
    [['shot', '--width', 'wide'], 'Give a number from 50 to 4000.'],
  ])('%j is the fault of the call', async (args, message) => {
    expect(await fa(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test('without the optional peers it tests, and says how to get a browser', async () => {
    const manifest = JSON.parse(fs.readFileSync(join(ROOT, 'package.json'), 'utf8'));
    fs.cpSync(join(inject('built'), 'dist'), join(home, 'bare/dist'), { recursive: true });
    write({ 'bare/package.json': manifest, 'plain/widget.js': HELLO });
    for (const name of Object.keys(manifest.dependencies)) {
      const link = join(home, 'bare/node_modules', name);
      fs.mkdirSync(dirname(link), { recursive: true });
      fs.symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
    }
    const bare = { bin: 'bare', env: { NODE_PATH: '' } };
    expect(await fa(['test', 'plain'], bare)).toMatchObject({ code: 0 });
    const range = manifest.peerDependencies['playwright-core'];
    expect(await fa(['shot', 'plain'], bare)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`npm install --save-dev "playwright-core@${range}"`),
    });
  });
});

describe('in a browser', { timeout: 120_000 }, () => {
  const inBrowser = (args) => fa(args, { env: { CHROME_PATH: findChromium() } });

  test('real clicks operate every control, and cannot reach a covered one', async () => {
    const button = `{ type: 'button', text: 'Go', onPressed: 'go' }`;
    const cover = `{ type: 'container', width: 300, height: 99, color: 'red' }`;
    const area = `{ type: 'inkWell', onTap: 'go', child: { type: 'stack', children: [{ type: 'text', data: 'Go' }, ${cover}] } }`;
    write({
      'clicks/all/widget.js': EVERY_CONTROL,
      'clicks/all/case.json': { ...EVERY_USE, expect: { console: EVERY_LINE } },
      'clicks/area/widget.js': `jsr.render(${area})`,
      'clicks/area/case.json': { steps: [{ tap: 'Go' }] },
      'clicks/covered/widget.js': `jsr.render({ type: 'stack', children: [${button}, ${cover}] })`,
      'clicks/covered/case.json': { steps: [{ tap: 'Go' }] },
    });
    const { scenarios } = (await inBrowser(['test', 'clicks', '--browser', '--json'])).json();
    expect(scenarios.map(({ failures }) => failures)).toEqual([
      [],
      [],
      [expect.stringContaining('something covers the control')],
    ]);
  });

  test('no request leaves the page without --network, and with it CORS does not apply', async () => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.end('"live"');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const origin = `http://127.0.0.1:${server.address().port}`;
    write({
      'online/widget.js': `jsr.render({ type: 'image', url: '${origin}/a.png', width: 9, height: 9 });
        jsr.fetchJson('${origin}/data', { headers: { 'X-Test': '1' } }).then((data) => jsr.render({ type: 'text', data }), () => {});`,
      'online/case.json': { allow: ['network'], expect: { texts: ['live'] } },
    });
    const offline = await inBrowser(['test', 'online', '--browser']);
    expect(offline.stdout).toContain(`Note: ${origin}/data has no mock`);
    expect(requests).toEqual([]);
    expect(await inBrowser(['test', 'online', '--browser', '--network'])).toMatchObject({
      code: 0,
    });
  });

  test('--pictures records by theme and width, and then shows what changed', async () => {
    write({ 'drawn/widget.js': HELLO });
    const args = ['test', 'drawn', '--pictures', '--widths', '320'];
    const pictures = () => fs.readdirSync(join(home, 'drawn/__pictures__'));
    expect(await inBrowser([...args, '--update'])).toMatchObject({ code: 0 });
    expect(pictures()).toEqual(['default.dark.320.png', 'default.light.320.png']);
    write({
      'drawn/widget.js': HELLO.replace(
        ' }',
        ", style: { color: jsr.theme.isDark ? 'red' : null } }",
      ),
    });
    const { code, stdout } = await inBrowser(args);
    expect([code, stdout.match(/\S+: \d+ pixels changed/g)]).toEqual([
      1,
      [expect.stringContaining('dark.320.png')],
    ]);
    expect(pictures()).toContain('default.dark.320.diff.png');
  });

  test('shot --full shows all that scrolls, and names a row that is too wide', async () => {
    const row = `{ type: 'row', children: [{ type: 'text', data: 'wide '.repeat(40) }] }`;
    write({
      'long/widget.js': `jsr.render({ type: 'column', children: [${row}, { type: 'sizedBox', height: 1500 }] })`,
    });
    const { file, diagnostics } = (await inBrowser(['shot', 'long', '--full', '--json'])).json();
    expect(diagnostics).toMatchObject([{ code: 'too-wide', path: 'root.children[0]' }]);
    expect(PNG.sync.read(fs.readFileSync(join(home, file))).height).toBeGreaterThan(1500);
  });

  test('shot pictures a widget and a tree, by width and theme', async () => {
    write({ 'card/widget.js': HELLO, 'tree.json': { type: 'container', color: '#ff0000' } });
    const middleOf = async (...args) => {
      const { file } = (await inBrowser(['shot', ...args, '--json'])).json();
      const { width, height, data } = PNG.sync.read(fs.readFileSync(join(home, file)));
      const at = 4 * (width * (height >> 1) + (width >> 1));
      return { width, color: [...data.subarray(at, at + 3)] };
    };
    const dark = await middleOf('card', '--width', '300', '--theme', 'dark');
    expect(dark.width).toBe(300);
    expect(Math.max(...dark.color)).toBeLessThan(60);
    expect(await middleOf('tree.json', '--width', '100', '--scale', '2')).toEqual({
      width: 200,
      color: [255, 0, 0],
    });
  });
});
