// Clients write through two server processes, and one of those is killed midway.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { program } from 'commander';
import pg from 'pg';
import { httpStore } from '../../dist/index.js';
import { postgresStore } from '../../dist/server.js';
import { startPostgres } from '../../scripts/start-postgres.js';
import { median, ms } from '../figures.js';

const SCOPE = 'widget/bench';
const CATCH_UP_MS = 60_000;

const { users, writes } = program
  .name('npm run bench:store --')
  .option('--users <count>', 'users, each with two devices', Number, 100)
  .option('--writes <count>', 'writes of each device, about one a second', Number, 20)
  .parse()
  .opts();

const total = 2 * users * writes;
const times = { acknowledged: [], heard: [] };
let failedRequests = 0;

async function startServer(DATABASE_URL) {
  const child = fork(new URL('server.js', import.meta.url), { env: { DATABASE_URL } });
  const [port] = await once(child, 'message');
  return { child, origin: `http://127.0.0.1:${port}` };
}

/** Stays with one server until a request fails, as it would behind a load balancer. */
function openDevice(user, device, servers) {
  let turn = device;
  async function balanced(path, init) {
    const tried = turn;
    try {
      return await fetch(servers[tried % 2].origin + path, init);
    } catch (error) {
      if (!init.signal.aborted) failedRequests++;
      turn = tried + 1;
      throw error;
    }
  }
  const store = httpStore(`/${user}`, { fetch: balanced });
  store.watchStorage(SCOPE, ({ value, writer }) => {
    if (writer !== String(device)) times.heard.push(performance.now() - value);
  });
  return { user, writer: String(device), store, acknowledged: new Map() };
}

async function writeAll({ store, writer, acknowledged }, onAcknowledged) {
  for (let count = 0; count < writes; count++) {
    await pause(500 + Math.random() * 1000);
    const [key, value] = [`${writer}-${count}`, performance.now()];
    await store.writeStorage(SCOPE, { key, value, writer });
    acknowledged.set(key, value);
    onAcknowledged(times.acknowledged.push(performance.now() - value));
  }
}

async function countLost(pool, { user, acknowledged }) {
  const { entries } = await postgresStore({ database: pool, user }).readStorage(SCOPE);
  return [...acknowledged].filter(([key, value]) => entries[key] !== value).length;
}

function spread(values) {
  const slow = values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)];
  return `median ${ms(median(values))}, 99th percentile ${ms(slow)}`;
}

const postgres = await startPostgres();
const pool = new pg.Pool({ connectionString: postgres.url });
const servers = await Promise.all([postgres.url, postgres.url].map(startServer));
const devices = Array.from({ length: 2 * users }, (_, n) =>
  openDevice(`user-${n >> 1}`, n % 2, servers),
);
try {
  await Promise.all(devices.map(({ store }) => store.readStorage(SCOPE)));
  const killMidway = (count) => count === total / 2 && servers[0].child.kill('SIGKILL');
  await Promise.all(devices.map((device) => writeAll(device, killMidway)));
  const end = Date.now() + CATCH_UP_MS;
  while (times.heard.length < total && Date.now() < end) await pause(50);
  const losses = await Promise.all(devices.map((device) => countLost(pool, device)));
  const lost = losses.reduce((sum, count) => sum + count);

  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}
${devices.length} clients; the first server ended by ${servers[0].child.signalCode}; ${failedRequests} requests failed
Acknowledged: ${times.acknowledged.length} of ${total} (${spread(times.acknowledged)})
Heard on the other device: ${times.heard.length} of ${total} (${spread(times.heard)})
Acknowledged and lost: ${lost}`);
  if (lost > 0 || times.heard.length !== total) process.exitCode = 1;
} finally {
  for (const { store } of devices) store.close();
  for (const { child } of servers) child.kill();
  await pool.end();
  await postgres.stop();
}
