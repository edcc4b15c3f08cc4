import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { createMemoryStore } from 'fa-widget-sdk';
import { postgresSecrets, postgresStore, storeHandler } from 'fa-widget-sdk/server';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { browserOf, change, storeSuite } from './store-suite.ts';

vi.setConfig({ testTimeout: 60_000 });
const database = new PGlite();
beforeAll(() => database.waitReady, 120_000);
afterAll(() => database.close());

storeSuite(() => [database, database]);

const headers = { 'content-type': 'application/json' };
const batch = (...writes) => JSON.stringify({ method: 'write', client: 'c', number: 1, writes });
const put = { type: 'put', kind: 'storage', owner: 's', key: 'k', json: '1', writer: 'w' };
const endless = () => new ReadableStream({ pull: (to) => to.enqueue(new Uint8Array(65_536)) });

test.for([
  ['another method', 405, { method: 'GET' }],
  ['a form', 415, { headers: {}, body: batch(put) }],
  ['a body without end', 413, { body: endless(), duplex: 'half' }],
  ['broken JSON', 400, { body: '{' }],
  ['an unknown call', 400, { body: '{"method":"constructor"}' }],
  ['a value that is not JSON', 400, { body: batch(put, { ...put, json: '{' }) }],
  ['grants that are no names', 400, { body: batch({ ...put, kind: 'grants', key: 'keys' }) }],
  ['a long scope', 400, { body: batch({ ...put, owner: 'x'.repeat(2_000) }) }],
  ['a long batch', 400, { body: batch(...Array(201).fill(put)) }],
  ['a version that is no count', 400, { body: '{"method":"changes","after":1e99,"wait":true}' }],
])('%s gets %i, and nothing is stored', async ([, status, init]) => {
  const store = postgresStore({ database, user: 'careless' });
  const request = new Request('https://app.test', { method: 'POST', headers, ...init });
  expect((await storeHandler(request, store)).status).toBe(status);
  expect((await store.readStorage('s')).entries).toEqual({});
});

test('a mistake in the set-up is named', async () => {
  for (const user of [undefined, '', 7]) {
    expect(() => postgresStore({ database, user })).toThrow("the signed-in user's id");
  }
  expect(() => postgresStore({ database: 'postgres://', user: 'a' })).toThrow('new Pool(');
  expect(() => postgresStore({ database: {}, user: 'a' })).toThrow('a folder, a PGlite or a Pool');
  await expect(storeHandler(new Request('https://app.test'), createMemoryStore())).rejects.toThrow(
    'from postgresStore',
  );
});

test('a later schema is left as it is', async () => {
  await database.query('insert into fa_widget_schema values (2)');
  const restarted = {
    query: database.query.bind(database),
    transaction: database.transaction.bind(database),
    listen: database.listen.bind(database),
  };
  await expect(browserOf(restarted, 'a').writeStorage('s', change('k', 1))).rejects.toMatchObject({
    code: 'storage-newer-format',
  });
  await database.query('delete from fa_widget_schema where version = 2');
});

async function newFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'fa-widget-embedded-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test('with no database, stores share the embedded one', { timeout: 180_000 }, async () => {
  const folder = await newFolder();
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
  const [first, second] = [1, 2].map(() => postgresStore({ user: 'a' }));
  cwd.mockRestore();
  await first.writeStorage('s', change('k', 1));
  expect((await second.readStorage('s')).entries).toEqual({ k: 1 });
  expect(await readdir(join(folder, '.fa-widget-data'))).toEqual(['owner.pid', 'pglite']);
});

test('a folder that another process has open is left alone', async () => {
  const folder = await newFolder();
  await writeFile(join(folder, 'owner.pid'), String(process.ppid));
  const { load } = postgresSecrets({ database: folder, user: 'a', key: 'k'.repeat(32) });
  await expect(load()).rejects.toThrow(`Process ${process.ppid} has the database in ${folder}`);
  expect(await readdir(folder)).toEqual(['owner.pid']);
});
