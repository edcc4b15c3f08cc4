import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { freePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';
const run = promisify(execFile);

function findProgram(name) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const inDebian = versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync);
  const found = inDebian ?? which.sync(name, { nothrow: true });
  if (found) return found;
  throw new Error(`${name} was not found. Install PostgreSQL: apt-get install postgresql`);
}

/** PostgreSQL refuses to run as root. */
async function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag) => Number((await run('id', [flag, 'nobody'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Starts a PostgreSQL of its own on loopback, in a temporary folder that `stop` removes. */
export async function startPostgres() {
  const [initdb, pgCtl] = ['initdb', 'pg_ctl'].map(findProgram);
  const folder = await mkdtemp(join(tmpdir(), 'fa-postgres-'));
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const password = randomBytes(16).toString('hex');
  const [user, port] = await Promise.all([owner(), freePort(), writeFile(passwordFile, password)]);
  if (user.uid) for (const path of [folder, passwordFile]) await chown(path, user.uid, user.gid);

  const options = { ...user, cwd: folder };
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const control = (...args) => run(pgCtl, ['-D', data, '-l', 'log', '-w', ...args], options);
  const account = ['-U', 'postgres', '-A', 'scram-sha-256', '--pwfile', passwordFile];
  await run(initdb, ['-D', data, '-E', 'UTF8', '--no-locale', '--no-sync', ...account], options);
  await control('-o', settings, 'start');
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    restart: () => control('-m', 'fast', '-o', settings, 'restart'),
    async stop() {
      await control('-m', 'fast', 'stop');
      await rm(folder, { recursive: true });
    },
  };
}
