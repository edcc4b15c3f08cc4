import { execFile, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../scripts/find-chromium.ts';
import { serve, useBrowser } from './package/browser.ts';

vi.setConfig({ testTimeout: 180_000, hookTimeout: 60_000 });

const ROOT = resolve(import.meta.dirname, '..');
const home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'fa-widget shop ')));
const CLI = join(inject('built'), 'dist/cli.js');
const open = useBrowser();

const node = (args, cwd = home) =>
  promisify(execFile)(process.execPath, args, { cwd }).catch((error) => error);
const fa = (...args) => node([CLI, ...args]);

beforeAll(() => {
  fs.cpSync(join(ROOT, 'examples/vue-shop'), home, { recursive: true });
  fs.writeFileSync(join(home, 'package.json'), '{"type": "module"}');
  fs.mkdirSync(join(home, 'node_modules/@vitejs'), { recursive: true });
  fs.symlinkSync(inject('built'), join(home, 'node_modules/fa-widget-sdk'));
  for (const name of ['vue', 'zod', '@vitejs/plugin-vue'])
    fs.symlinkSync(join(ROOT, 'node_modules', name), join(home, 'node_modules', name));
});
afterAll(() => fs.rmSync(home, { recursive: true }));

test('the chat draws the card from the service, in the brand colour, and asks only for what it has', async () => {
  await build({ root: home, logLevel: 'error' });
  const page = await open(await serve(join(home, 'dist')));
  await page.getByRole('textbox', { name: 'Message' }).fill('Where is my order?');
  await page.keyboard.press('Enter');
  await page.getByText('€51.00').waitFor();
  const help = page.getByRole('button', { name: 'Get help' });
  expect(await help.evaluate((button) => getComputedStyle(button).backgroundColor)).toBe(
    'rgb(154, 52, 18)',
  );

  await page.getByRole('textbox', { name: 'Order number' }).fill('a0977');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Order A0977' }).waitFor();
  await help.click();
  await page.getByText('I have passed that order on to the shop.').waitFor();

  await page.getByRole('button', { name: 'Permissions' }).click();
  const flags = page.getByRole('dialog').getByRole('switch');
  expect(await flags.evaluateAll((all) => all.map(({ name }) => name))).toEqual([
    'network',
    'keys',
    'orders',
  ]);
  await page.getByRole('switch', { name: 'Orders' }).click();
  await page.getByText('orders permission is disabled').waitFor();
});

test.for(['test', 'test --browser', 'check --strict'])(
  'the command line finds the config file: %s',
  async (command) => {
    const { code, stdout, stderr } = await node(
      [CLI, ...command.split(' ')],
      join(home, 'widgets'),
    );
    expect(code, stdout + stderr).toBeUndefined();
  },
);

test('without the config file the scenarios are refused, and a wrong one names its fault', async () => {
  expect(await fa('test', 'widgets', '--no-config')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('"orders"'),
  });
  const clash =
    "export default { extensions: { services: { exec: { description: '', call() {} } } } }";
  fs.writeFileSync(join(home, 'clash.js'), clash);
  expect(await fa('test', 'widgets', '--config', 'clash.js')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/clash\.js cannot be used: .*"exec".* clashes/),
  });
});

test("the example's types are current", async () => {
  await fa('types', 'new.d.ts');
  const read = (file) => fs.readFileSync(join(home, file), 'utf8');
  expect(read('new.d.ts')).toBe(read('fa-widget-env.d.ts'));
});

test('the addon draws the card', async () => {
  const server = spawn(process.execPath, [CLI, 'dev', 'widgets'], { cwd: home });
  onTestFinished(() => void server.kill());
  let output = '';
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => (output += text));
  const address = () => /Previewing .* at (\S+)/.exec(output)?.[1];
  await vi.waitFor(() => expect(address(), output).toBeDefined(), { timeout: 120_000 });
  // Not through `open`: Vue's development build warns in the console.
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${address()}iframe.html?id=my-order--default`, { timeout: 90_000 });
  await page.getByRole('heading', { name: 'Order A1042' }).waitFor({ timeout: 90_000 });
});
