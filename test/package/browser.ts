import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../scripts/find-chromium.ts';

/** Gives a function that opens a page. A test fails if its page throws, or logs what is not `expected`. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium() });
  });
  afterAll(() => browser?.close());

  return async function open(url, { expected } = {}) {
    const page = await browser.newPage({ viewport: { width: 900, height: 1000 } });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => {
      // Lit announces its development build, which a bundler's development mode picks.
      if (message.text().startsWith('Lit is in dev mode')) return;
      if (expected?.test(message.text())) return;
      if (['error', 'warning'].includes(message.type())) problems.push(message.text());
    });
    onTestFinished(async () => {
      const seen = [...problems];
      await page.close();
      expect(seen, "The page's errors and warnings").toEqual([]);
    });
    await page.goto(url, { timeout: 90_000 });
    return page;
  };
}

/** Serves a folder's files as they are until the test ends, and resolves its URL. */
export async function serve(root, headers = {}) {
  const server = await preview({
    root,
    configFile: false,
    logLevel: 'error',
    appType: 'mpa',
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  onTestFinished(() => server.close());
  return server.resolvedUrls.local[0];
}
