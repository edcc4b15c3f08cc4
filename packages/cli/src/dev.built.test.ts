import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, inject, test, vi } from 'vitest';
import { findChromium } from '../../../scripts/find-chromium.ts';

vi.setConfig({ testTimeout: 180_000, hookTimeout: 230_000 });

const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'fa-widget dev ')));
const folder = join(home, 'My widgets (é)');
const CLI = join(inject('built'), 'dist/cli.js');
const KEY = 'sk-Zq81 typed/by+hand';
const ODD_NAMES = ['what?', 'c# quiz', '50% off'];
const HTML = '<img src=x onerror=alert(1)>';

const node = (args, cwd = home) => promisify(execFile)(process.execPath, args, { cwd });
const read = (path) => fs.readFileSync(join(folder, path), 'utf8');
const listing = () => fs.readdirSync(folder, { recursive: true }).sort();
function write(path, content) {
  fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
  fs.writeFileSync(join(folder, path), content.trim ? content : JSON.stringify(content));
}

const counter = (label) => `let count = 0, seconds = 0;
const show = () => jsr.render({ type: 'column', children: [
  { type: 'text', data: '${label} ' + count, colour: 'red' },
  { type: 'text', data: seconds ? 'Time passes' : 'Just started' },
  { type: 'button', text: 'Add', onPressed: 'add' }] });
jsr.onEvent(() => { jsr.storage.set('count', ++count); jsr.fa.emit('added', { count }); show(); });
setInterval(() => { seconds++; show(); }, 1000);
console.log('${HTML}');
jsr.storage.get('count').then((saved) => { count = saved || 0; show(); });`;

const lookup = (origin) => `const show = (data) => jsr.render({ type: 'column', children: [
  { type: 'textField', hint: 'City', onChange: 'edit', onSubmit: 'go' }, { type: 'text', data }] });
jsr.onEvent(async (action, { value: city }) => {
  if (action !== 'go') return;
  const { value } = await jsr.fa.keys.request('WEATHER_KEY', 'For the forecast');
  console.log(value, encodeURIComponent(value), JSON.stringify(value), 'x'.repeat(4090) + value);
  jsr.storage.set('key', value);
  const url = '${origin}/' + city + '?key=' + encodeURIComponent(value);
  const answer = await jsr.fetchJson(url).catch((error) => ({ text: String(error) }));
  jsr.fa.emit('found', answer);
  show(answer.text);
});
show('Ready');`;

const SIGN_IN = `const show = (data) => jsr.render({ type: 'column', children: [
  { type: 'textField', hint: 'Secret', obscure: true, onChange: 'edit' }, { type: 'text', data }] });
jsr.onEvent((action, { value }) => {
  console.log('typed' + value, { form: { value } });
  jsr.fetchJson('https://api.example/' + value).catch(() => {});
  show(value.length < 8 ? 'Too short' : 'Welcome');
});
show(typeof structuredClone === 'function' ? 'On the web' : 'On Fa');`;

const CONFIG = `export default {
  extensions: {
    components: { ownBadge: { tag: 'own-badge', description: 'A badge.' } },
    services: { 'shop.rate': { description: 'The rate.', call: () => 'the real rate' } },
  },
  defineElements() {
    if (customElements.get('own-badge')) return;
    customElements.define('own-badge', class extends HTMLElement {
      connectedCallback() { this.textContent = 'Own badge'; }
    });
  },
};`;

/** An API that sends no CORS headers, and echoes the key. */
const requests = [];
const api = createServer(({ url }, response) => {
  const key = new URL(url, 'http://api').searchParams.get('key');
  requests.push(key);
  response.end(JSON.stringify({ text: 'Sunny', key }));
});

let server, address, browser, page, canvas, panel, filesAtStart;
const shows = (text) => canvas.getByText(text).first().waitFor();
const view = async (name) => {
  await panel.getByRole('tab', { name }).click();
  return panel.getByRole('tabpanel');
};
async function open(id) {
  await page.goto(`${address}?path=/story/${id}`);
  await panel.getByText('so far').waitFor();
}
const tab = (name) => page.getByRole('tab', { name }).first().click();
async function verdict(word) {
  await tab(/^Interactions/);
  await page.getByText(word, { exact: true }).waitFor();
  await tab(/^Widget/);
}
const add = () => canvas.getByRole('button', { name: 'Add' }).click();
const move = (from, to) => fs.renameSync(join(folder, from), join(folder, to));
async function openNew(name, id = `${name}--boots`) {
  await page.locator(`#${name}`).waitFor();
  await open(id);
}
async function record(name) {
  await panel.getByLabel('Scenario name').fill(name);
  await panel.getByRole('button', { name: 'Record' }).click();
  return (await panel.getByRole('status').filter({ hasText: /aved/ }).innerText()).trim();
}

beforeAll(async () => {
  await once(api.listen(0, '127.0.0.1'), 'listening');
  write('counter/widget.js', counter('Count'));
  write('counter/case.json', { steps: [{ tap: 'Add' }], expect: { texts: ['Count 1'] } });
  write('weather/widget.js', lookup(`http://127.0.0.1:${api.address().port}`));
  write('notes/manifest.json', { id: 'notes', name: 'Notes', version: '1.0.0', files: ['a.js'] });
  write(
    'notes/a.js',
    `jsr.loadAsset('hi.txt').then((data) => jsr.render({ type: 'text', data }));`,
  );
  write('notes/hi.txt', 'Grüße');
  write('../package.json', { type: 'module' });
  write('../fa-widget.config.js', CONFIG);
  for (const name of ODD_NAMES) write(`${name}/widget.js`, counter(name));
  filesAtStart = listing();

  // Storybook behaves otherwise when it sees Vitest's variables.
  const env = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV)/.test(name));
  server = spawn(process.execPath, [CLI, 'dev', folder], {
    cwd: home,
    env: Object.fromEntries(env),
  });
  address = await new Promise((found, failed) => {
    let output = '';
    const hear = (chunk) => (output += chunk).replace(/(?<= at )http:\S+/, found);
    for (const stream of [server.stdout, server.stderr]) stream.on('data', hear);
    server.on('exit', () => failed(new Error(output)));
  });
  browser = await chromium.launch({ executablePath: findChromium() });
  page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  page.setDefaultTimeout(40_000);
  canvas = page.frameLocator('#storybook-preview-iframe').locator('#storybook-root');
  panel = page.getByRole('region', { name: 'Widget', exact: true });
});

afterAll(async () => {
  await browser?.close();
  if (server?.kill()) await once(server, 'exit');
  api.close();
  fs.rmSync(home, { recursive: true });
});

test('an app with no scenario and no widget.js boots, and nothing is written beside it', async () => {
  await open('notes--boots');
  await shows('Grüße');
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(listing()).toEqual(filesAtStart);
});

test('a story plays its scenario, then stays live, and the panel shows it as text', async () => {
  await open('counter--default');
  await shows('Count 1');
  await shows('Time passes');
  await canvas.getByRole('button', { name: 'Add' }).click();
  await (await view('Messages')).getByText('[widget counter] added {"count":2}').waitFor();
  expect(await (await view('Console')).innerText()).toContain(HTML);
  expect(await (await view('Storage')).innerText()).toMatch(/count\s+2/);

  const marks = () => canvas.locator('fa-tree .overlay-layer > *').count();
  const before = await marks();
  await (await view('Diagnostics')).getByRole('button', { name: /colour/ }).click();
  await expect.poll(marks, { timeout: 10_000 }).toBe(before + 1);
});

test('a saved script reloads with its storage, also after it was broken', async () => {
  write('counter/widget.js', counter('Total'));
  await shows('Total 2');
  await shows('Time passes');
  expect(await canvas.getByText('Total 2').count()).toBe(1);
  write('counter/widget.js', 'let a;\nlet = = 1;');
  await shows(/widget\.js\D+2/);
  write('counter/widget.js', counter('Count'));
  await shows('Count 2');
  await panel.getByRole('button', { name: 'App', exact: true }).click();
  await canvas.getByRole('button', { name: 'Back' }).waitFor();
  await shows('Count 2');
});

test("Storybook's own button plays the scenario again", async () => {
  await page
    .getByRole('button', { name: /Reload story|Remount/ })
    .first()
    .click();
  await shows('Count 1');
});

test('a new scenario appears, and a broken one is shown with its line', async () => {
  write('counter/two taps.case.json', '{\n  "steps": [,]\n}');
  await page.getByRole('link', { name: 'two taps' }).click();
  await shows(/two taps\.case\.json:2/);
  write('counter/two taps.case.json', { initialState: { count: 5 }, steps: [{ tap: 'Add' }] });
  await shows('Count 6');
  fs.rmSync(join(folder, 'counter/two taps.case.json'));
  await page.getByRole('link', { name: 'two taps' }).waitFor({ state: 'detached' });
});

test('a granted fetch is relayed, and its recording passes without the key or the network', async () => {
  await open('weather--boots');
  const grant = async (name) => {
    await panel.getByRole('button', { name, exact: true }).click();
    await panel.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await shows('Ready');
  };
  const search = async () => {
    await canvas.getByPlaceholder('City').pressSequentially('Oslo');
    await page.keyboard.press('Enter');
    await canvas.locator('fa-secret-prompt input[type=password]').fill(KEY);
    await page.keyboard.press('Enter');
  };
  await grant('keys');
  await search();
  await shows(/network/);
  expect(requests).toEqual([]);

  await grant('network');
  await search();
  await shows('Sunny');
  expect(requests).toEqual([KEY]);
  await (await view('Messages')).getByText('"key":"***"').waitFor();
  for (const name of ['Calls', 'Console', 'Storage', 'Tree']) {
    const text = await (await view(name)).textContent();
    expect(text).toContain(name === 'Tree' ? 'Sunny' : '***');
    expect(text).not.toContain('Zq81');
  }

  expect(await record('../Oslo')).toMatch(/^Saved weather.oslo\.case\.json\.\s*(Play it)?$/);
  expect(read('weather/oslo.case.json')).not.toContain('Zq81');
  expect(JSON.parse(read('weather/oslo.case.json'))).toMatchObject({
    steps: [{ type: 'Oslo', into: 'City', submit: true }],
    expect: { texts: expect.arrayContaining(['Sunny']) },
  });
  const { stdout } = await node([CLI, 'test', join(folder, 'weather'), '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, passed: 1 });
  await page.getByRole('link', { name: 'oslo' }).click();
  await shows('Sunny');
  expect(requests).toEqual([KEY]);
});

test('a folder whose name is no part of a URL has a story, which follows saves', async () => {
  for (const [index, id] of ['what', 'c-quiz', '50-off'].entries()) {
    await open(`${id}--boots`);
    await shows(`${ODD_NAMES[index]} 0`);
  }
  write('50% off/widget.js', counter('Sale'));
  await shows('Sale 0');
});

test('Interactions gives the verdict of the files as they are, and none for Manual', async () => {
  await open('counter--default');
  await add();
  write('counter/widget.js', counter('Wrong'));
  await shows('Wrong 2');
  await verdict('Fail');
  write('counter/widget.js', counter('Count'));
  await shows('Count 2');
  await verdict('Pass');
  write('counter/widget.js', 'let = = 1;');
  await verdict('Fail');
  write('counter/widget.js', counter('Count'));
  await shows('Count 2');
  await open('counter--default&globals=manual:on');
  await verdict('Bail');
});

test("a played scenario's messages and failure stay when a width is chosen", async () => {
  write('narrow/widget.js', counter('Count'));
  write('narrow/case.json', { steps: [{ tap: 'Add' }], expect: { texts: ['Count 7'] } });
  await openNew('narrow', 'narrow--default&globals=width:320px');
  await shows('expect.texts');
  await panel.getByText('0 steps so far').waitFor();
  await panel.getByText('[widget narrow] added {"count":1}').waitFor();
  await page.getByRole('button', { name: /Colour scheme/ }).click();
  await page.getByRole('option', { name: 'Dark' }).click();
  await shows('fails with the files as they are now');
  await verdict('Fail');
});

test('the running widget outlasts its first Record, a slow save and a new name', async () => {
  write('fresh/widget.js', counter('Count'));
  await openNew('fresh');
  await add();
  await panel.getByRole('button', { name: 'Record' }).dblclick({ delay: 100 });
  await panel.getByRole('button', { name: 'Play it' }).waitFor();
  await add();
  await shows('Count 2');
  expect(fs.readdirSync(join(folder, 'fresh'))).toEqual(['recorded.case.json', 'widget.js']);
  await panel.getByRole('button', { name: 'Play it' }).click();
  await shows('Count 1');
  await panel.getByText('so far').waitFor();
  await add();

  fs.rmSync(join(folder, 'fresh/widget.js'));
  await page.waitForTimeout(400);
  write('fresh/widget.js', counter('Total'));
  await shows('Total 2');
  move('fresh', 'renamed');
  await page.waitForURL(/renamed--recorded/);
  write('renamed/widget.js', counter('Sum'));
  await shows('Sum 2');
  fs.rmSync(join(folder, 'renamed'), { recursive: true });
  await page.waitForURL(/50-off--boots/);
  await shows('Sale 0');
});

test('no part of a password reaches the panel, the console or a recording', async () => {
  write('login/widget.js', SIGN_IN);
  await openNew('login');
  await shows('On Fa');
  await panel.getByRole('button', { name: 'Web', exact: true }).click();
  await shows('On the web');
  const logged = [];
  page.on('console', (line) => line.text().includes('[Login]') && logged.push(line.args()));
  await canvas.getByPlaceholder('Secret').pressSequentially('Ж7hunter');
  await shows('Welcome');

  const lines = await view('Console');
  await expect.poll(() => lines.getByRole('listitem').count(), { timeout: 10_000 }).toBe(8);
  await canvas.getByPlaceholder('Secret').press('2');
  await lines.getByRole('listitem').nth(8).locator('summary').click();
  await lines.getByRole('listitem').nth(8).getByText('"value": "***"').waitFor();
  const values = await Promise.all(logged.flat().map((handle) => handle.jsonValue()));
  expect(values.at(-1)).toEqual({ form: { value: '***' } });
  const shown = [await lines.textContent(), await (await view('Calls')).textContent()];
  await record('in');
  const saved = read('login/in.case.json');
  expect(JSON.stringify([values, shown, saved])).not.toMatch(/Ж|%D0|hunt/);
  expect(JSON.parse(saved)).toMatchObject({ target: 'web', expect: { texts: ['Welcome'] } });
});

test('a row that is too wide leads to its node, also in an app', async () => {
  const word = { type: 'text', data: 'Supercalifragilistic' };
  const row = { type: 'row', children: Array(6).fill(word) };
  write('wide/widget.js', `jsr.render(${JSON.stringify({ type: 'column', children: [row] })})`);
  await openNew('wide');
  for (const name of ['Chat', 'App']) {
    await panel.getByRole('button', { name, exact: true }).click();
    await panel.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await (
      await view('Diagnostics')
    )
      .getByRole('button', { name: /too-wide.*children\[0]/ })
      .click();
    await canvas.locator('fa-tree .overlay-layer > *').waitFor();
  }
});

test('a save of an imported file outside the folder reloads, also after it was broken', async () => {
  write('../lib/word.ts', `export default 'First';`);
  write(
    'typed/widget.ts',
    `import data from '../../lib/word'; jsr.render({ type: 'text', data });`,
  );
  await openNew('typed');
  await shows('First');
  write('../lib/word.ts', '\nexport default = ;');
  await shows(/word\.ts\D+2/);
  write('../lib/word.ts', `export default 'Second';`);
  await shows('Second');
});

test("the MCP frame has the scenario's mocks and the config's components", async () => {
  write('rates/case.json', {
    target: 'web',
    allow: ['network', 'llm'],
    mock: { fetch: { 'https://rate.example/': 'a' }, fa: { llm: 'b', 'shop.rate': 'c' } },
  });
  write(
    'rates/widget.js',
    `Promise.all([jsr.fetchJson('https://rate.example/'), jsr.fa.llm('Hi'), jsr.hostCall('shop.rate')])
      .then((all) => jsr.render({ type: 'column', children: [
        { type: 'ownBadge' }, { type: 'text', data: all.join('+') }] }));`,
  );
  await openNew('rates', 'rates--default&globals=mcp:default');
  const view = canvas.frameLocator('section iframe');
  await view.getByText('a+b+c').waitFor();
  await view.getByText('Own badge').waitFor();
});

test('a busy port is named, with the flag that was given', async () => {
  const { port } = new URL(address);
  await expect(node([CLI, 'dev', folder, '--port', port])).rejects.toThrow(
    `Port ${port} is in use. Give another --port`,
  );
});
