import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview, runnerImport } from 'vite';

/** Serves `folder` on the loopback address, and starts Chromium. */
export async function openBrowser(folder) {
  const finder = await runnerImport(
    fileURLToPath(new URL('../scripts/find-chromium.ts', import.meta.url)),
  );
  const browser = await chromium.launch({ executablePath: finder.module.findChromium() });
  const server = await preview({
    configFile: false,
    logLevel: 'warn',
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    browser,
    /** A blank page of that origin, in a process of its own. */
    async newPage() {
      const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
      const url = server.resolvedUrls.local[0];
      await page.route(url, (route) =>
        route.fulfill({ contentType: 'text/html', body: '<!doctype html><body>' }),
      );
      await page.goto(url);
      await page.unroute(url);
      page.on('pageerror', (error) => console.error(error));
      return page;
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/** Calls an export of a module that the page loads. */
export const callIn = (page, file, name, ...args) =>
  page.evaluate(
    async ([file, name, args]) => (await import(`/${file}`))[name](...args),
    [file, name, args],
  );
