import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { copyFile, mkdir, symlink } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

const { name, dependencies, peerDependencies } = readManifest(ROOT);

/** Each file of `entries/` by its name, which is also its name in `dist/`. */
export const ENTRIES = Object.fromEntries(
  readdirSync(join(ROOT, 'entries'))
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => [parse(file).name, join(ROOT, 'entries', file)]),
);

const INSTALLED = Object.keys({ ...dependencies, ...peerDependencies });

/** Whether the user's installation provides a module. What Vite transforms, as `?inline`, it does not. */
export const isExternal = (id) =>
  isBuiltin(id) ||
  (!id.includes('?') && INSTALLED.some((name) => id === name || id.startsWith(`${name}/`)));

/** Lets a build in another folder run, by giving it the checkout's `exports` and dependencies. */
export async function mirrorPackage(folder) {
  if (existsSync(join(folder, 'package.json')) && readManifest(folder).name !== name) {
    throw new Error(`${folder} holds another package. Give --out a folder of its own.`);
  }
  await mkdir(folder, { recursive: true });
  await copyFile(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const modules = join(folder, 'node_modules');
  if (!existsSync(modules)) await symlink(join(ROOT, 'node_modules'), modules, 'junction');
}
