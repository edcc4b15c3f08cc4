import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { RUNTIME_LIMITS } from '@fa-widget/runtime';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { TOKEN_HEADER } from '../protocol.ts';
import { readCatalog, readWidgetData } from './catalog.ts';
import { movesBetween } from './moves.ts';
import { ownPageEndpoint } from './own-page.ts';
import { createPreset } from './preset.ts';
import { relay } from './relay.ts';
import { saveScenario } from './save-scenario.ts';
import { markOf } from './story-ids.ts';

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'fa-widget addon (é) ')));
afterAll(() => fs.rmSync(home, { recursive: true }));

for (const [path, text] of Object.entries({
  'tip jar/widget.js': '',
  'tip jar/case.json': '\uFEFF{\r\n}',
  'tip jar/no-wifi.case.json': '{\n  "stpes": []\n}',
  'tip jar/no wifi.case.json': '{}',
  'tip jar/чай.case.json': '{}',
  'tip jar/lib/widget.js': '',
  'apps/notes/manifest.json': '{"files": ["main.js"]}',
  'apps/notes/main.js': '',
})) {
  fs.mkdirSync(dirname(join(home, 'widgets', path)), { recursive: true });
  fs.writeFileSync(join(home, 'widgets', path), text);
}

describe('the indexer', () => {
  const preset = createPreset({ manager: 'manager.js', preview: 'preview.js' });
  const options = { configDir: join(home, '.storybook') };
  const index = (path) => {
    const [indexer] = preset.experimental_indexers([], options);
    const file = join(home, 'widgets', path);
    return indexer.test.test(file) && indexer.createIndex(file, {});
  };

  test('gives each scenario a story with a play function and an id of its own', async () => {
    const entries = await index('tip jar/widget.js');
    expect(entries.map(({ __id, name }) => [__id, name])).toEqual([
      ['widgets-tip-jar--default', 'default'],
      [`widgets-tip-jar--no-wifi-${markOf('no wifi')}`, 'no wifi'],
      ['widgets-tip-jar--no-wifi', 'no-wifi'],
      [`widgets-tip-jar--scenario-${markOf('чай')}`, 'чай'],
    ]);
    expect(entries[0].tags).toEqual(expect.arrayContaining(['play-fn', 'fa-widget']));
  });

  test('gives a widget without scenarios one that boots, and other files none', async () => {
    expect(await index('apps/notes/main.js')).toMatchObject([
      { title: 'Widgets/apps/notes', name: 'boots' },
    ]);
    expect(await index('tip jar/lib/widget.js')).toEqual([]);
    expect(index('tip jar/card.stories.js')).toBe(false);
  });

  test('gives Vitest only files that hold stories', () => {
    expect(preset.stories([], options)).toEqual([
      { directory: '../widgets/apps/notes', files: 'main.js' },
      { directory: '../widgets/tip jar', files: 'widget.js' },
    ]);
  });

  test('keeps a broken scenario, with its file and line', () => {
    const { scenarios } = readWidgetData(readCatalog(join(home, 'widgets'), '')[1]);
    expect(scenarios._default).toEqual({ name: 'default', scenario: {} });
    expect(scenarios._no_wifi.problem).toMatch(/no-wifi\.case\.json:2: .*"steps"/);
  });

  test('names the option when the folder is missing', () => {
    expect(() => preset.stories([], { ...options, widgets: 'nowhere' })).toThrow(
      `"widgets" option`,
    );
  });
});

describe('story ids', () => {
  /** The catalog of a folder that holds just these files. */
  function catalogOf(...paths) {
    const root = join(home, 'ids');
    fs.rmSync(root, { recursive: true, force: true });
    for (const path of paths.map((path) => (path.includes('.') ? path : `${path}/widget.js`))) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true });
      fs.writeFileSync(join(root, path), '{}');
    }
    return readCatalog(root, '');
  }
  const idOf = (name, ...others) =>
    catalogOf(name, ...others).find(({ location }) => location.folder.endsWith(`/${name}`)).id;

  test.each([
    ['tip-jar', 'tip-jar'],
    ['Tip Jar', 'tip-jar'],
    ['apps/Café_2go', 'apps-cafe-2-go'],
    ['c# quiz', 'c-quiz'],
  ])('%s keeps the id %s', (name, id) => expect(idOf(name, 'other')).toBe(id));

  test.each([
    ['погода', 'будильник'],
    ['погода 2', 'будильник 2'],
    ['tip-jar', 'Tip Jar'],
    ['widget', '🙂'],
  ])('%s is not displaced by %s', (name, other) => {
    expect(idOf(name, other)).toBe(idOf(name));
    expect(idOf(other, name)).not.toBe(idOf(name));
  });

  test('two scenarios never share a name', () => {
    const [{ stories }] = catalogOf('a', 'a/case.json', 'a/default.case.json');
    expect(stories.map(({ name }) => name)).toEqual(['default', 'default.case.json']);
  });

  test.each([
    ['a renamed widget', ['b', 'z'], 'z--boots', true],
    ['a widget that gives up its id', ['A b', 'a-b', 'b'], `a-b-${markOf('A b')}--boots`, true],
    ['a deleted widget', ['b'], 'b--boots', false],
    ['the last widget', [], undefined, false],
  ])('the story of %s moves on', (_, later, to, isRenamed) => {
    const [move] = movesBetween(catalogOf('A b', 'b'), catalogOf(...later));
    expect(move).toEqual({ from: 'a-b--boots', to, isRenamed });
  });
});

test.each([
  ['default', 'default-2'],
  [`a${'𠮷'.repeat(70)}`, `a${'𠮷'.repeat(59)}`],
])('a recording named %s gets a name that works', (name, stem) => {
  const file = saveScenario(fs.mkdtempSync(join(home, 'saved')), name, {});
  expect(basename(file)).toBe(`${stem}.case.json`);
});

test('a recording stays in its folder and overwrites nothing', () => {
  const folder = fs.mkdtempSync(join(home, 'saved'));
  const names = ['../../Tea time', 'tea-time.case.json', ''];
  const files = names.map((name, seed) => saveScenario(folder, name, { seed }));
  expect(files.map((file) => basename(file))).toEqual([
    'tea-time.case.json',
    'tea-time-2.case.json',
    'recorded.case.json',
  ]);
  expect(JSON.parse(fs.readFileSync(files[0], 'utf8'))).toEqual({ seed: 0 });
  expect(() => saveScenario(folder, 'bad', { stpes: [] })).toThrow('stpes');
  expect(fs.readdirSync(folder)).toHaveLength(3);
});

describe('the relay', () => {
  async function listen(handler) {
    const server = createServer(handler).listen(0, '127.0.0.1');
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  async function setUp(answer = (response) => response.writeHead(404).end('{"a":1}')) {
    const seen = [];
    const api = await listen(({ headers }, response) => seen.push(headers) && answer(response));
    const origin = await listen(ownPageEndpoint('token', relay));
    async function ask({ method = 'POST', ...changes } = {}, body = {}) {
      const all = Object.entries({ origin, [TOKEN_HEADER]: 'token', ...changes });
      const headers = Object.fromEntries(all.filter(([, value]) => value));
      const sent = request(origin, { method, headers, agent: false });
      const text = JSON.stringify({ url: api, method: 'GET', headers: [], ...body });
      const [response] = await once(sent.end(method === 'POST' ? text : undefined), 'response');
      return { status: response.statusCode, answer: await json(response) };
    }
    return { ask, seen };
  }

  test("passes on a widget's headers but no cookie, and gives back status and body", async () => {
    const { ask, seen } = await setUp();
    const headers = Object.entries({ authorization: 'Bearer x', cookie: 'a=1' });
    expect(await ask({ cookie: 'b=2' }, { headers })).toEqual({
      status: 200,
      answer: { status: 404, body: '{"a":1}' },
    });
    expect(seen).toMatchObject([{ authorization: 'Bearer x' }]);
    expect(Object.keys(seen[0]).filter((name) => /cookie|origin|token/.test(name))).toEqual([]);
  });

  test.each([
    ['another site', { origin: 'https://site.example' }],
    ['another local page', { origin: 'http://127.0.0.1' }],
    ['a sandboxed frame', { origin: 'null' }],
    ['no page', { origin: '' }],
    ['a rebound name', { host: 'site.example', origin: 'http://site.example' }],
    ['a page without the token', { [TOKEN_HEADER]: 'guess' }],
    ['a preflight', { method: 'OPTIONS' }],
  ])('refuses %s', async (_, changes) => {
    const { ask, seen } = await setUp();
    expect((await ask(changes)).status).toBe(403);
    expect(seen).toEqual([]);
  });

  test.each([{ url: 'data:,1' }, { method: 'DELETE' }])('refuses %o', async (body) => {
    const { ask } = await setUp();
    expect((await ask({}, body)).answer.error).toContain('only GET and POST');
  });

  test('stops reading a body that never ends', async () => {
    const { ask } = await setUp((response) =>
      response.write('x'.repeat(2 * RUNTIME_LIMITS.fetchBytes)),
    );
    expect((await ask()).answer.body.length).toBeGreaterThan(RUNTIME_LIMITS.fetchBytes);
  });
});
