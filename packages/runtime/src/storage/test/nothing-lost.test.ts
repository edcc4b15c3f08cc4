// Reloads, tabs and quotas are beyond a test that runs inside the page, so this one drives Chromium.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../../../../scripts/find-chromium.ts';
import { sandboxBundles } from '../../../../sandbox/build/sandbox-bundles.ts';
import FORMAT_1_CHAT from './format-1-chat.json';
import FORMAT_1 from './format-1.json';

const PATIENTLY = { timeout: 10_000 };
let browser, server, origin;

beforeAll(async () => {
  const entry = fileURLToPath(new URL('page.js', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [sandboxBundles()],
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'page' } },
  });
  server = createServer(({ url }, response) => {
    if (url === '/page.js')
      return response
        .setHeader('Content-Type', 'text/javascript; charset=utf-8')
        .end(output[0].code);
    // The browser itself denies a sandboxed page its storage.
    if (url === '/blocked') response.setHeader('Content-Security-Policy', 'sandbox allow-scripts');
    response
      .setHeader('Content-Type', 'text/html')
      .end('<!doctype html><script src="/page.js"></script>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  browser = await chromium.launch({ executablePath: findChromium() });
}, 120_000);

afterAll(async () => {
  await browser?.close();
  server?.close().closeAllConnections();
});

/** A tab, whose other members call those of `host` in page.js. Without `sibling`, in a new profile. */
async function openTab({ sibling, path = '/' } = {}) {
  const context = sibling?.page.context() ?? (await browser.newContext());
  const page = await context.newPage();
  const uncaught = [];
  page.on('pageerror', ({ message }) => uncaught.push(message));
  onTestFinished(async () => {
    await context.close();
    expect(uncaught).toEqual([]);
  });
  await page.goto(origin + path);
  const names = await page.evaluate('Object.keys(host)');
  const call = (name) => (value) =>
    page.evaluate(([name, value]) => globalThis.host[name](value), [name, value]);
  return { page, ...Object.fromEntries(names.map((name) => [name, call(name)])) };
}

const numbered = (prefix, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [prefix + n, n]));

test('writes survive a reload at the moment that a later render arrives', async () => {
  const tab = await openTab();
  const expected = {};
  for (const entries of [{ a: 1 }, numbered('k', 600), { big: 'x'.repeat(1_500_000) }, { a: 2 }]) {
    expect((await tab.start()).storage).toEqual(expected);
    await Promise.all([tab.page.waitForEvent('load'), tab.writeAndReload(entries)]);
    Object.assign(expected, entries);
  }
  expect((await tab.start()).storage).toEqual(expected);
});

test("two tabs on one chat keep each other's keys, and agree on one that both write", async () => {
  const first = await openTab();
  await first.startInChat('chat');
  const second = await openTab({ sibling: first });
  await second.startInChat('chat');
  const writes = [first, second].map((_, tab) => ({ ...numbered(`tab${tab}-`, 30), both: tab }));
  await Promise.all([first.write(writes[0]), second.write(writes[1])]);

  const { storage } = await (await openTab({ sibling: first })).startInChat('chat');
  expect(storage).toEqual({ ...writes[0], ...writes[1], both: expect.any(Number) });
  for (const tab of [first, second])
    await expect.poll(async () => (await tab.report()).storage, PATIENTLY).toEqual(storage);
  expect((await first.report()).heard).toEqual(
    expect.arrayContaining(Object.keys(numbered('tab1-', 30))),
  );
});

test('a full quota is reported, the widget goes on, and the write is made up for later', async () => {
  const tab = await openTab();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await tab.start();
  await tab.write({ before: 1 });
  // Random, because the browser compresses what it stores.
  const big = randomBytes(400_000).toString('base64');
  const full = await tab.write({ big });
  expect(full).toMatchObject({ shown: 'big', trouble: 'storage-full', errors: ['storage-full'] });
  expect(full.storage.big === big).toBe(true);
  const storedKeys = async () => (await tab.dump()).stores.storage.map(([[, key]]) => key);
  expect(await storedKeys()).toEqual(['before']);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  expect((await tab.write({ later: 1 })).trouble).toBeUndefined();
  expect(await storedKeys()).toEqual(['before', 'big', 'later']);
});

test('blocked storage is reported, and the chat and its widget go on in memory', async () => {
  const tab = await openTab({ path: '/blocked' });
  expect(await tab.startInChat('chat')).toMatchObject({
    shown: 'ready',
    chatTrouble: 'storage-unavailable',
  });
  expect(await tab.write({ a: 1 })).toMatchObject({
    shown: 'a',
    storage: { a: 1 },
    errors: ['storage-unavailable'],
  });
});

test('data in a newer format is refused and left as it is', async () => {
  const tab = await openTab();
  const newer = { ...FORMAT_1, version: 2 };
  await tab.restore(newer);
  expect((await tab.start({ initialState: { seed: 1 } })).storage).toEqual({ seed: 1 });
  expect(await tab.write({ n: 8 })).toMatchObject({
    storage: { n: 8 },
    errors: ['storage-newer-format'],
  });
  expect((await tab.startInChat('trip')).chatTrouble).toBe('storage-newer-format');
  expect(await tab.dump()).toEqual(newer);
});

test('an open tab lets a later release upgrade the data, and then leaves it alone', async () => {
  const old = await openTab();
  await old.start();
  const newer = { ...FORMAT_1, version: 2 };
  await (await openTab({ sibling: old })).restore(newer);
  expect(await old.write({ n: 8 })).toMatchObject({ shown: 'n', trouble: 'storage-newer-format' });
  expect(await old.dump()).toEqual(newer);
});

test('the sample of format 1 opens, and is what a write still produces', async () => {
  const tab = await openTab();
  await tab.restore(FORMAT_1);
  expect(await tab.startInChat('trip')).toMatchObject({
    shown: 'passport, crème',
    permissions: ['network', 'keys'],
    errors: [],
  });
  expect((await tab.start()).storage).toEqual({ n: 7 });
  expect(await tab.dump()).toEqual(FORMAT_1);

  const fresh = await openTab();
  await fresh.page.evaluate(async (record) => {
    const { store } = globalThis.host;
    const scope = `chat/trip/${record.id}`;
    await store.writeRecord('trip', record);
    await store.writeGrants(scope, { permissions: ['network', 'keys'], keys: ['MAPS_KEY'] });
    await store.seedStorage(scope, { packed: ['passport', 'crème'] });
  }, JSON.parse(FORMAT_1.stores.records[0][1]));
  await fresh.start({ initialState: { n: 7 } });
  expect(await fresh.dump()).toEqual(FORMAT_1);
});

test('a damaged entry is set aside, and the rest is read', async () => {
  const tab = await openTab();
  const damaged = [['widget/counter', 'list'], '[1, 2'];
  await tab.restore({
    version: 1,
    stores: { ...FORMAT_1.stores, storage: [...FORMAT_1.stores.storage, damaged] },
  });
  expect(await tab.start()).toMatchObject({ storage: { n: 7 }, errors: ['storage-corrupt'] });
  await tab.write({ list: [] });
  expect((await tab.dump()).stores.setAside).toMatchObject([
    [1, { table: 'storage', key: damaged[0], value: damaged[1] }],
  ]);
});

test("deleting a widget removes its record, storage and grants, and nobody else's", async () => {
  const tab = await openTab();
  await tab.restore(FORMAT_1);
  await tab.page.evaluate(`host.store.deleteWidget('trip', 'dm-hm9kguds14')`);
  expect((await tab.dump()).stores).toEqual({
    grants: [],
    records: [],
    setAside: [],
    storage: [FORMAT_1.stores.storage[1]],
  });
});

test('IndexedDB keeps the whole contract of a store', async () => {
  expect((await (await openTab()).checkStore()).skipped).toEqual([]);
});

test('a chat that the first release stored opens whole, and its transcript can move into the store', async () => {
  const { database, entries, records } = FORMAT_1_CHAT;
  const tab = await openTab();
  await tab.restore(database);
  expect(await tab.converse({ chatId: 'lunch', entries })).toEqual({ entries, records });
  expect(await tab.startInChat('lunch')).toMatchObject({
    shown: 'Tacos, ラーメン',
    storage: { people: 4 },
    permissions: ['keys'],
    errors: [],
  });
  // The model was told of this error then.
  expect(await tab.notify('no row 4')).toBeUndefined();
  expect(await tab.dump()).toEqual(database);

  await tab.converse({ chatId: 'lunch', entries, persist: true });
  await tab.lines();
  await tab.page.reload();
  expect(await tab.converse({ chatId: 'lunch' })).toEqual({ entries, records });
});

test('two tabs share a transcript and send a notice once, and a reload loses no message', async () => {
  const first = await openTab();
  await first.startInChat('chat');
  const second = await openTab({ sibling: first });
  const tabs = [first, second];
  for (const tab of tabs) await tab.converse({ chatId: 'chat' });
  const agree = async (lines) => {
    for (const tab of tabs) await expect.poll(tab.lines, PATIENTLY).toEqual(lines);
  };
  await first.send('One');
  await agree(['One', 'Ok.']);
  await Promise.all(tabs.map((tab) => tab.notify('boom')));
  await agree(['One', 'Ok.', '<system-notice>', 'Ok.']);

  await second.send('Wait');
  await second.send('Pending');
  await second.lines();
  await second.page.reload();
  await second.converse({ chatId: 'chat' });
  await agree(['One', 'Ok.', '<system-notice>', 'Ok.', 'Wait', 'Pending', 'Ok.']);
});

test('a permission that is withdrawn in one tab goes in the other, whose widget runs on', async () => {
  const first = await openTab();
  await first.start();
  await first.allow(['network', 'llm']);
  const second = await openTab({ sibling: first });
  expect((await second.start()).permissions).toEqual(['network', 'llm']);
  await second.write({ draft: 1 });
  await first.allow(['llm']);
  await expect
    .poll(second.report, PATIENTLY)
    .toMatchObject({ permissions: ['llm'], shown: 'draft' });
});

test.each([
  [
    'deleted',
    ({ page }) =>
      page.evaluate(
        `new Promise((done) => (indexedDB.deleteDatabase('fa-widget-sdk').onsuccess = () => done()))`,
      ),
  ],
  [
    'cleared by the browser',
    async ({ page }) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    },
  ],
])(
  'when IndexedDB is %s under an open chat, the next write stores it all again',
  async (_, clear) => {
    const tab = await openTab();
    await tab.startInChat('chat');
    await tab.allow(['llm']);
    await tab.write({ before: 1 });
    await tab.converse({ chatId: 'chat' });
    await tab.send('One');
    await expect.poll(tab.lines, PATIENTLY).toEqual(['One', 'Ok.']);
    await clear(tab);
    expect((await tab.write({ after: 2 })).trouble).toBeUndefined();

    await tab.page.reload();
    expect((await tab.converse({ chatId: 'chat' })).records).toHaveLength(1);
    expect(await tab.lines()).toEqual(['One', 'Ok.']);
    expect(await tab.startInChat('chat')).toMatchObject({
      storage: { before: 1, after: 2 },
      permissions: ['llm'],
    });
  },
);

test.for(['a write', 'mounting one'])(
  'after IndexedDB is cleared, %s brings back the widgets that were not mounted',
  async (act) => {
    const earlier = await openTab();
    await earlier.startInChat('chat');
    await earlier.write({ old: 1, both: 1 });
    const tab = await openTab({ sibling: earlier });
    await tab.converse({ chatId: 'chat' });
    await earlier.allow(['llm']);
    await earlier.write({ both: 2 });
    await earlier.converse({ chatId: 'chat' });
    await earlier.send('One');
    await expect.poll(tab.lines, PATIENTLY).toEqual(['One', 'Ok.']);
    await earlier.page.close();
    await tab.page.evaluate(
      `new Promise((done) => (indexedDB.deleteDatabase('fa-widget-sdk').onsuccess = () => done()))`,
    );

    const kept = { storage: { old: 1, both: 2 }, permissions: ['llm'] };
    if (act === 'a write') await tab.send('Two');
    else expect(await tab.mountFirst()).toMatchObject(kept);
    await expect.poll(() => tab.storedRecords('chat'), PATIENTLY).toHaveLength(1);
    await tab.page.reload();
    expect(await tab.startInChat('chat')).toMatchObject(kept);
  },
);
