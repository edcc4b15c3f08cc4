import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { runInNewContext } from 'node:vm';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, inject, onTestFinished, test, vi } from 'vitest';

vi.setConfig({ testTimeout: 120_000 });

const CLI = join(inject('built'), 'dist/cli.js');
const SOURCE = "jsr.render({type: 'text', data: 'Hi there'})";
const HELLO = { name: 'dynamic_message', arguments: { title: 'Hello', jsSource: SOURCE } };
const capabilities = { extensions: { 'io.modelcontextprotocol/ui': {} } };
const PROTOCOLS = { 2025: undefined, 2026: { mode: { pin: '2026-07-28' } } };

function project(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'fa mcp '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const command = (...args) => [CLI, 'mcp', '--state', 'state', ...args];

async function connect(transport, protocol = 2025) {
  const versionNegotiation = PROTOCOLS[protocol];
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return client;
}

const overStdio = (cwd, args = [], protocol) =>
  connect(
    new StdioClientTransport({
      command: process.execPath,
      args: command(...args),
      cwd,
      stderr: 'ignore',
    }),
    protocol,
  );

function start(cwd, ...args) {
  const child = spawn(process.execPath, command(...args), { cwd });
  onTestFinished(async () => void (child.kill() && (await once(child, 'exit'))));
  return child;
}

const askAsView = async (client, args) =>
  (await client.callTool({ name: 'fa_widget_view', arguments: args })).content[0].text;

test.each([2025, 2026])(
  'serves a widget and a view of at most 3 MB over stdio (%s)',
  async (protocol) => {
    const client = await overStdio(project(), [], protocol);
    const [tool] = (await client.listTools()).tools;
    const [view] = (await client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
    expect(Buffer.byteLength(view.text)).toBeLessThanOrEqual(3_000_000);
    expect((await client.callTool(HELLO)).content[0].text).toContain('presented to the user');
  },
);

test('describes each widget by its manifest, its scenario or the config file', async () => {
  const cwd = project({
    'widgets/café timer/widget.js': SOURCE,
    'widgets/café timer/manifest.json': '{"name": "Timer", "description": "Counts down."}',
    'widgets/poll/widget.js': SOURCE,
    'widgets/poll/case.json': '{"target": "web", "title": "Lunch"}',
    'fa-widget.config.mjs':
      "export default { tools: { poll: { name: 'start_poll', description: 'Asks.' } } };",
  });
  const client = await overStdio(cwd, ['widgets']);
  const { tools } = await client.listTools();
  expect(tools.slice(1, 3).map(({ name, description }) => [name, description])).toEqual([
    ['cafe_timer', 'Shows the user the widget "Timer". Counts down.'],
    ['start_poll', 'Asks.'],
  ]);
  const shown = async (name) => (await client.callTool({ name }))._meta['fa-widget/widget'];
  expect(await shown('cafe_timer')).toMatchObject({ surface: 'app', target: 'fa' });
  expect(await shown('start_poll')).toMatchObject({
    title: 'Lunch',
    surface: 'chat',
    target: 'web',
  });
});

test("puts the config file's elements into the view", async () => {
  const cwd = project({
    'card.js': "defined('tea-card');",
    'fa-widget.config.mjs': "export default { defineElements: () => import('./card.js') };",
  });
  const client = await overStdio(cwd);
  const [{ uri }] = (await client.listResources()).resources;
  const [{ text }] = (await client.readResource({ uri })).contents;
  const script = JSON.parse(/id="elements">(.*?)<\/script>/.exec(text)[1]);
  expect(await new Promise((defined) => runInNewContext(script, { defined }))).toBe('tea-card');
});

test('answers bad lines, keeps logs off stdout, and ends with its input', async () => {
  const child = start(
    project({ 'fa-widget.config.mjs': "console.log('Loading'); export default {};" }),
  );
  const clientInfo = { name: 'test', version: '1' };
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo };
  const initialize = JSON.stringify({ jsonrpc: '2.0', id: 2, method: 'initialize', params });
  const tooLong = JSON.stringify({ jsonrpc: '2.0', id: 'long', method: 'x'.repeat(11e6) });
  child.stdin.write(`{oops\n{"id": 1}\n\n${tooLong}\n\uFEFF${initialize}\r\n`);
  const replies = [];
  for await (const line of createInterface({ input: child.stdout })) {
    const { id, error, result } = JSON.parse(line);
    if (replies.push([id, error?.code ?? result.serverInfo.name]) === 4) child.stdin.end();
  }
  expect(replies).toEqual([
    [null, -32700],
    [1, -32600],
    ['long', -32600],
    [2, 'fa-widget'],
  ]);
  expect(child.exitCode ?? (await once(child, 'exit'))[0]).toBe(0);
});

test('keeps state from one start to the next, and sets a damaged file aside', async () => {
  const [cwd, key] = [project(), 'a'.repeat(32)];
  await askAsView(await overStdio(cwd), { action: 'save', key, state: { n: '一' } });
  const client = await overStdio(cwd);
  expect(await askAsView(client, { action: 'load', key })).toBe('{"value":{"n":"一"}}');
  writeFileSync(join(cwd, `state/mcp-${key}.json`), '{"sta');
  expect(await askAsView(client, { action: 'load', key })).toBe('the saved state is damaged');
  expect(readdirSync(join(cwd, 'state'))).toEqual([`mcp-${key}.json.damaged`]);
});

test('fetches only from the origins that it was given', async () => {
  const [granted, other] = await Promise.all(
    [1, 2].map(async (n) => {
      const server = createServer((_, response) => response.end(`{"n":${n}}`));
      await once(server.listen(0, '127.0.0.1'), 'listening');
      onTestFinished(() => void server.close());
      return `http://127.0.0.1:${server.address().port}`;
    }),
  );
  const client = await overStdio(project(), ['--fetch-from', granted]);
  const call = {
    action: 'call',
    method: 'fetchJson',
    widget: { id: 'a', title: 'A' },
    timeZone: 'UTC',
  };
  expect(await askAsView(client, { ...call, args: { url: granted } })).toBe('{"value":{"n":1}}');
  expect(await askAsView(client, { ...call, args: { url: other } })).toContain('does not let');
});

test.each([
  [['--allow', 'netwrok'], '"netwrok" is not a permission'],
  [['--fetch-from', 'api.example'], '--fetch-from takes origins'],
  [['nowhere'], 'There is no file or folder "nowhere"'],
])('refuses %j at the start', (args, message) => {
  const ended = spawnSync(process.execPath, command(...args), { cwd: project(), encoding: 'utf8' });
  expect(ended).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('serves both protocols over HTTP, to this machine and its pages alone', async () => {
  const child = start(project(), '--http', '--port', '0');
  let url;
  for await (const line of createInterface({ input: child.stderr }))
    if ((url = /http:\S+/.exec(line)?.[0])) break;

  async function statusOf(headers, body = '{}') {
    const accepted = {
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
    };
    const sent = request(url, { method: 'POST', headers: { ...accepted, ...headers } }).end(body);
    return (await once(sent, 'response'))[0].resume().statusCode;
  }
  expect(await statusOf({ Host: 'other.example' })).toBe(403);
  expect(await statusOf({ Origin: 'https://other.example' })).toBe(403);
  expect(await statusOf({ Origin: 'null' })).toBe(403);
  expect(await statusOf({}, '{oops')).toBe(400);
  for (const protocol of [2025, 2026]) {
    const client = await connect(new StreamableHTTPClientTransport(new URL(url)), protocol);
    expect((await client.callTool(HELLO)).content[0].text).toContain('presented to the user');
  }
});
