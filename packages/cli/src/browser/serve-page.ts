import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserContext, Route } from 'playwright-core';
import { shippedFile } from '../shipped-files.ts';

/** Playwright answers for this host, so no port is opened. Over https, http URLs would be blocked. */
export const PAGE_URL = 'http://fa-widget.localhost/';

const PAGE = `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <title>fa-widget</title>
  <link rel="stylesheet" href="/fonts.css" />
  <style>body { margin: 0 }</style>
  <script type="module" src="/standalone/fa-widget-sdk.js"></script>
  <script type="module" src="/scenario-page/main.js"></script>
</html>`;

/** Serves the page from the installed package. Other requests are cut off, unless `network`. */
export async function servePage(context: BrowserContext, network = false): Promise<void> {
  const dist = dirname(dirname(shippedFile('standalone')));
  await context.route('**', async (route) => {
    const url = new URL(route.request().url());
    if (!url.href.startsWith(PAGE_URL)) return network ? relay(route) : route.abort();
    if (url.pathname === '/') return route.fulfill({ contentType: 'text/html', body: PAGE });
    const path = join(dist, url.pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
}

/** Fa is not bound by CORS, so the request is made outside the page. */
async function relay(route: Route): Promise<void> {
  try {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'access-control-allow-origin': '*' };
    await route.fulfill({ response, headers });
  } catch {
    // The page may have closed meanwhile.
    await route.abort().catch(() => {});
  }
}
