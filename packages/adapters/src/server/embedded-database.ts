import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Embedded } from './database.ts';

/** A framework may bundle this module once for each route, and load it again after each edit. */
const OPEN = Symbol.for('fa-widget-sdk/embedded-databases');

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** PGlite has no lock of its own, and two processes would damage its files. */
function lock(folder: string): void {
  const file = join(folder, 'owner.pid');
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw cause;
    const owner = Number(readFileSync(file, 'utf8'));
    if (owner > 0 && owner !== process.pid && isAlive(owner)) {
      throw new Error(
        `Process ${owner} has the database in ${folder} open. Stop it, or pass a Pool of pg as database. If that process is no server of yours, delete ${file}.`,
        { cause },
      );
    }
    writeFileSync(file, String(process.pid));
  }
  process.once('exit', () => rmSync(file, { force: true }));
}

async function start(folder: string): Promise<Embedded> {
  // Left to Node: PGlite is optional, and reads its WebAssembly from its own folder.
  const { PGlite } = await import(/* webpackIgnore: true */ '@electric-sql/pglite').catch(
    (cause: unknown) => {
      throw new Error(
        'The embedded database did not load. Run npm install @electric-sql/pglite, or pass a Pool of pg as database.',
        { cause },
      );
    },
  );
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  lock(folder);
  return PGlite.create(join(folder, 'pglite'));
}

function startOnFirstUse(folder: string): Embedded {
  let starting: Promise<Embedded> | undefined;
  const started = () =>
    (starting ??= start(folder).catch((error: unknown) => {
      starting = undefined;
      throw error;
    }));
  return {
    query: async (text, values) => (await started()).query(text, values),
    transaction: async (work) => (await started()).transaction(work),
    listen: async (channel, listener) => (await started()).listen(channel, listener),
  };
}

/** This process's one PGlite in a folder. */
export function embeddedDatabase(path: string): Embedded {
  // The text is not quoted, since it may hold a password.
  if (path === '' || path.includes('://')) {
    throw new TypeError(
      'database must name a folder. For a URL, pass new Pool({connectionString}).',
    );
  }
  const open = ((globalThis as { [OPEN]?: Map<string, Embedded> })[OPEN] ??= new Map<
    string,
    Embedded
  >());
  const folder = resolve(path);
  if (!open.has(folder)) open.set(folder, startOnFirstUse(folder));
  return open.get(folder)!;
}
