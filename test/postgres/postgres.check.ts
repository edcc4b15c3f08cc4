import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPostgres } from '../../scripts/start-postgres.js';
import { browserOf, change, newUser, SOON, storeSuite } from './store-suite.ts';

let postgres;
let pools = [];

beforeAll(async () => {
  postgres = await startPostgres();
  pools = [1, 2].map(() => new pg.Pool({ connectionString: postgres.url }));
});

afterAll(async () => {
  await Promise.all(pools.map((pool) => pool.end()));
  await postgres?.stop();
});

storeSuite(() => pools);

test('writes and watches outlast a restart of the database', async () => {
  const user = newUser();
  const [writer, watcher] = pools.map((pool) => browserOf(pool, user, { onError() {} }));
  const heard = [];
  watcher.watchStorage('s', ({ key }) => heard.push(key));
  await watcher.readStorage('s');
  await writer.writeStorage('s', change('before', 1));
  await Promise.all([postgres.restart(), writer.writeStorage('s', change('during', 1))]);
  await expect.poll(() => heard, SOON).toEqual(['before', 'during']);
  await writer.writeStorage('s', change('after', 1));
  await expect.poll(() => heard, SOON).toEqual(['before', 'during', 'after']);
});
