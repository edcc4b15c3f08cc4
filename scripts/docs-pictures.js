// Takes the README's pictures in a real Storybook. Its argument is a built Storybook's folder or a
// running one's address; without one, it builds afresh.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';
import { openStorybook } from './report/storybook.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const fromCaller = (file) => resolve(process.env.INIT_CWD ?? '.', file);

const played = (page) =>
  page.waitForFunction(() => window.__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished'));

/** By file name: the address within Storybook, the window's size, and what to do or wait for. */
const PICTURES = {
  chat: {
    address: 'iframe.html?id=welcome-chat--widget-and-secret',
    viewport: { width: 680, height: 870 },
    prepare: played,
  },
  embedders: {
    address: 'iframe.html?id=welcome-chat--try-it',
    viewport: { width: 680, height: 520 },
    async prepare(page) {
      await page.getByRole('button', { name: 'Book Annecy' }).click();
      await page.getByLabel('Key value').fill('a made-up key');
    },
  },
  authors: {
    address: '?path=/story/example-widgets-seat-picker--default&addonPanel=fa-widget/panel',
    viewport: { width: 1100, height: 720 },
    prepare: (page) => page.getByRole('tabpanel').getByText('[widget Seats]').first().waitFor(),
  },
  qa: {
    address: 'iframe.html?id=paths-review--findings',
    viewport: { width: 1000, height: 560 },
    prepare: played,
  },
};

const storybook = await openStorybook(process.argv[2], { root, fromCaller });
const { module: finder } = await runnerImport(resolve(root, 'scripts/find-chromium.ts'));
const browser = await chromium.launch({ executablePath: finder.findChromium() });
try {
  for (const [name, { address, viewport, prepare }] of Object.entries(PICTURES)) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    page.setDefaultTimeout(30_000);
    await page.goto(storybook.url + address);
    await prepare(page);
    const path = `docs/pictures/${name}.png`;
    const { length } = await page.screenshot({ path: resolve(root, path), animations: 'disabled' });
    console.log(`${path}: ${Math.round(length / 1000)} KB`);
    await page.close();
  }
} finally {
  await browser.close();
  await storybook.close();
}
