// A page's end is beyond a test that runs inside it, so this one drives Chromium.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { build } from 'esbuild';
import { postgresStore, storeHandler } from 'fa-widget-sdk/server';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../../scripts/find-chromium.ts';
import { change, newUser, SOON } from './store-suite.ts';

vi.setConfig({ testTimeout: 90_000 });
const database = new PGlite();
let browser, script;

beforeAll(async () => {
  const entry = new URL('../../packages/adapters/src/remote-store/http-store.ts', import.meta.url);
  const options = { entryPoints: [fileURLToPath(entry)], bundle: true, globalName: 'sdk' };
  script = (await build({ ...options, write: false })).outputFiles[0].text;
  browser = await chromium.launch({ executablePath: findChromium() });
  await database.waitReady;
}, 180_000);

afterAll(() => Promise.all([browser?.close(), database.close()]));

const entriesOf = async (user) =>
  (await postgresStore({ database, user }).readStorage('s')).entries;

/** A site in a browser of its own. Its store's route is `up`, `down`, or `mute` once it has written. */
async function startSite() {
  const site = { user: newUser(), state: 'up', openTab };
  const server = createServer(async (incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (url === '/sdk.js') return outgoing.end(script);
    if (url !== '/store') {
      const page = `<script src="/sdk.js"></script><script>store = sdk.httpStore('/store')</script>`;
      return outgoing.setHeader('content-type', 'text/html').end(page);
    }
    const { user, state } = site;
    if (state === 'down') return outgoing.writeHead(502).end();
    const request = new Request(origin + url, { method, headers, body: await text(incoming) });
    const response = await storeHandler(request, postgresStore({ database, user }));
    if (state === 'up') outgoing.writeHead(response.status).end(await response.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const context = await browser.newContext();
  onTestFinished(async () => {
    await context.close();
    server.close().closeAllConnections();
  });

  async function openTab() {
    const page = await context.newPage();
    await page.goto(origin);
    return {
      page,
      read: () => page.evaluate(`store.readStorage('s').then(({ entries }) => entries)`),
      write: (key, value) =>
        page.evaluate(`void store.writeStorage('s', ${JSON.stringify(change(key, value))})`),
      error: () => page.evaluate('store.error?.message'),
      kept: () => page.evaluate('localStorage.length'),
    };
  }
  return site;
}

/** A tab that knows its user, and has two writes that the server has not got. */
async function inOutage() {
  const site = await startSite();
  const tab = await site.openTab();
  await tab.read();
  site.state = 'down';
  await tab.write('a', 1);
  await tab.write('b', 1);
  return { site, tab };
}

test("a reloaded page sends the writes when the server is back, before the page's own", async () => {
  const { site, tab } = await inOutage();
  await tab.page.reload();
  await tab.write('b', 2);
  site.state = 'up';
  expect(await tab.read()).toEqual({ a: 1, b: 2 });
  await expect.poll(tab.kept, SOON).toBe(0);
});

test('a tab that stays open sends those of one that was closed', async () => {
  const { site, tab } = await inOutage();
  const other = await site.openTab();
  await tab.page.close();
  site.state = 'up';
  await expect.poll(() => entriesOf(site.user), SOON).toEqual({ a: 1, b: 1 });
  await expect.poll(other.kept, SOON).toBe(0);
});

test('they wait for their own user while another is signed in', async () => {
  const { site, tab } = await inOutage();
  const ann = site.user;
  await tab.page.reload();
  Object.assign(site, { user: newUser(), state: 'up' });
  await tab.write('his', 1);
  expect([await tab.read(), await entriesOf(ann)]).toEqual([{ his: 1 }, {}]);
  await tab.page.goto('about:blank');
  site.user = ann;
  await site.openTab();
  await expect.poll(() => entriesOf(ann), SOON).toEqual({ a: 1, b: 1 });
});

test("one that had arrived unanswered does not undo another device's later write", async () => {
  const site = await startSite();
  const tab = await site.openTab();
  await tab.read();
  site.state = 'mute';
  await tab.write('a', 1);
  await expect.poll(() => entriesOf(site.user), SOON).toEqual({ a: 1 });
  await postgresStore({ database, user: site.user }).writeStorage('s', change('a', 2));
  site.state = 'up';
  await tab.page.reload();
  await expect.poll(tab.kept, SOON).toBe(0);
  expect(await tab.read()).toEqual({ a: 2 });
});

test('a page that cannot keep its writes says so: with a full localStorage, or no known user', async () => {
  const { site, tab } = await inOutage();
  await expect.poll(tab.error, SOON).toMatch(/until they are\.$/);
  await tab.write('big', 'x'.repeat(6_000_000));
  await expect.poll(tab.error, SOON).toContain('Keep this page open.');

  const stranger = await site.openTab();
  await stranger.write('c', 1);
  await expect.poll(stranger.error, SOON).toContain('Keep this page open.');
  await expect.poll(stranger.kept, SOON).toBe(0);
});
