import { createHash } from 'node:crypto';
import { cp, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { serve, useBrowser } from './browser.ts';
import { ROOT, run, writeFiles } from './commands.ts';

const PAGE = 'examples/plain/index.html';
const site = join(inject('scratch'), 'plain');
const open = useBrowser();

beforeAll(async () => {
  const dist = join(inject('bareProject'), 'node_modules/fa-widget-sdk/dist');
  await cp(dist, join(site, 'dist'), { recursive: true });
  await cp(dist, join(site, 'second-copy'), { recursive: true });
  await cp(join(ROOT, PAGE), join(site, PAGE));
});

/** Opens the example under the documented policy, with its own script and style allowed by hash. */
async function openExample() {
  const html = await readFile(join(site, PAGE), 'utf8');
  const hash = (pattern) =>
    `'sha256-${createHash('sha256').update(pattern.exec(html)[1]).digest('base64')}'`;
  const policy = [
    `script-src 'self' 'wasm-unsafe-eval' ${hash(/<script type="module">(.*?)<\/script>/s)}`,
    `style-src 'self' ${hash(/<style>(.*?)<\/style>/s)}`,
    "worker-src blob:; img-src 'self' data: blob:",
  ].join('; ');
  return open((await serve(site, { 'content-security-policy': policy })) + PAGE);
}

test('the plain page runs its widget, in the packaged font', async () => {
  const page = await openExample();
  await page.getByRole('button', { name: 'Large' }).click();
  await page.getByRole('switch').click();
  await page.getByRole('button', { name: 'Order', exact: true }).click();
  await expect
    .poll(() => page.locator('main > pre').textContent())
    .toBe('[widget Coffee order] ordered {"size":"Large","oatMilk":true}\n');

  const loadedFonts = () =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family);
  await expect.poll(() => page.evaluate(loadedFonts)).toContain('Inter');
});

test("a second copy loads beside it, and its session works with the first one's elements", async () => {
  const page = await openExample();
  await page.evaluate(`(async () => {
    await import('/second-copy/standalone/fa-widget-sdk.js');
    const { createChatSession } = await import('/second-copy/standalone/tools.js');
    const session = createChatSession();
    const jsSource = "jsr.render({ type: 'text', data: 'From the second copy' })";
    await session.tools[0].execute({ title: 'Second', jsSource });
    const widget = document.createElement('fa-widget');
    document.body.append(Object.assign(widget, { session, widgetId: session.widgets[0].id }));
  })()`);
  await expect.poll(() => page.getByText('From the second copy').isVisible()).toBe(true);
});

test('the minified build gives the same diagnostics as the command line', async () => {
  const source = `jsr.render({
    type: 'container', height: 20, decoration: { border: { color: '#000' }, borderWidth: 'thin' },
  });`;
  const project = inject('bareProject');
  await writeFiles(project, { 'bordered/widget.js': source });
  const cli = join(project, 'node_modules/.bin/fa-widget');
  const { diagnostics } = JSON.parse(await run(project, cli, 'run', 'bordered', '--json'));
  expect(diagnostics).toMatchObject([
    { code: 'ignored-prop', fix: expect.stringContaining('borderColor') },
    { code: 'wrong-type', fix: expect.stringContaining('Drawn inside') },
  ]);

  const page = await openExample();
  await page.evaluate((source) => {
    const widget = document.createElement('fa-widget');
    window.found = [];
    widget.addEventListener('fa-diagnostic', ({ detail }) => window.found.push(detail));
    document.body.append(Object.assign(widget, { source, diagnostics: true }));
  }, source);
  await expect.poll(() => page.evaluate(() => window.found)).toEqual(diagnostics);
});
