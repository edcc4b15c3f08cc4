import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { launchChromium } from './engines/chromium.ts';
import { launchWebKit } from './engines/webkit.ts';
import { askForSecret } from './mcp-secret.ts';
import { readPicture, savePicture } from './picture.ts';
import { runInPage } from './run-in-page.ts';
import { ROOT, serveSite } from './site.ts';

const ENGINES = { chromium: launchChromium, webkit: launchWebKit };

// Read, since only a page can load the cases.
const stories = readFileSync(join(ROOT, 'stories/mcp/mcp.stories.tsx'), 'utf8');
const CASES = stories.match(/(?<=showing\(')\w+/g);

let site;
beforeAll(async () => {
  const dist = join(inject('built'), 'dist');
  const alias = [
    { find: /^fa-widget-sdk$/, replacement: `${dist}/index.js` },
    { find: /^fa-widget-sdk\/mcp$/, replacement: `${dist}/mcp.js` },
  ];
  const input = join(import.meta.dirname, 'page/mcp.html');
  site = await serveSite({ resolve: { alias }, build: { rolldownOptions: { input } } });
});
afterAll(() => site?.close());

describe.each(Object.keys(ENGINES))('the MCP view in %s', (engineName) => {
  let engine;
  beforeAll(async () => void (engine = await ENGINES[engineName]()));
  afterAll(() => engine?.close());

  async function keepScreenshot(name) {
    const file = join(import.meta.dirname, '__screenshots__/mcp', `${engineName}-${name}.png`);
    savePicture(file, readPicture(await engine.screenshot()));
  }

  test('the secret page takes a value that the client never sees', async () => {
    const { url, told, secrets, traffic } = await askForSecret(join(inject('built'), 'dist'));
    await engine.goto(url);
    const focused = 'document.activeElement.shadowRoot?.activeElement';
    await expect.poll(() => engine.evaluate(`${focused}?.id`)).toBe('value');
    // Beside the sheet, as when the user comes back to the window.
    await engine.click(20, 20);
    await engine.press([...'made-up-key-123']);
    await keepScreenshot('secret');
    await engine.press(['Enter']);
    expect(await told).toContain('Secret API_KEY is available');
    expect(secrets.get('API_KEY')).toBe('made-up-key-123');
    expect(traffic.join()).toContain('API_KEY');
    expect(traffic.join()).not.toContain('made-up-key-123');
    await expect
      .poll(() => engine.evaluate('document.body.innerText'))
      .toContain('API_KEY is saved');
  });

  test.each(CASES)('%s', async (name) => {
    await engine.goto(`${site.url}mcp.html`);
    try {
      expect(await runInPage(engine, name)).toBe('played');
    } finally {
      await keepScreenshot(name);
    }
  });
});
