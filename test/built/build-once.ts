import { execFile } from 'node:child_process';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

/** Builds the package outside the checkout, unless `BUILT` names a folder that holds a `dist`. */
export default async function setup({ provide }) {
  if (process.env.BUILT) return provide('built', resolve(process.env.BUILT));
  // The space shows that no path is put into a command or a URL unescaped.
  const home = await realpath(await mkdtemp(join(tmpdir(), 'fa-widget built ')));
  const script = resolve(import.meta.dirname, '../../scripts/build.js');
  await promisify(execFile)(process.execPath, [script, '--quick', '--out', home]);
  provide('built', home);
  return () => rm(home, { recursive: true, force: true });
}
