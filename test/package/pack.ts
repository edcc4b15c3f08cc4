import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createProject, ROOT, run } from './commands.ts';

async function pack(folder) {
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return join(folder, (await readdir(folder))[0]);
}

/** Packs the checkout, unless `TARBALL` names a package, and installs it alone in a new project. */
export default async function setup({ provide }) {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'fa-widget-package-')));
  const tarball = process.env.TARBALL ? resolve(process.env.TARBALL) : await pack(scratch);
  provide('scratch', scratch);
  provide('tarball', tarball);
  provide('bareProject', await createProject(join(scratch, 'bare'), tarball));
  return () => rm(scratch, { recursive: true, force: true });
}
