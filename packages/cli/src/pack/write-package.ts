import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PackageFiles } from '@fa-widget/runtime';
import { OUTPUT_MARK } from '@fa-widget/testing/node';
import { zipSync } from 'fflate';
import { UsageError } from '../exit.ts';
import { makeOutputFolder, writeOutput } from '../report/write-output.ts';

/** Any fixed time, so that the same files always give the same zip. */
const SAVED_AT = new Date(2020, 0, 1);

/** Writes `<out>/<id>/`, in place of one that an earlier run wrote, and returns its path. */
export function writeFolder(out: string, id: string, files: PackageFiles): string {
  const folder = join(out, id);
  if (existsSync(folder) && !existsSync(join(out, OUTPUT_MARK))) {
    throw new UsageError(
      `"${folder}" exists, in a folder that fa-widget did not make. Remove it, or choose another --out.`,
    );
  }
  makeOutputFolder(out);
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) writeOutput(join(folder, path), content);
  return folder;
}

/** Writes a zip that holds the folder `<id>/`, and returns its path. */
export function writeZip(out: string, id: string, version: string, files: PackageFiles): string {
  const entries = Object.entries(files).map(
    ([path, content]) => [`${id}/${path}`, Buffer.from(content)] as const,
  );
  const zip = join(out, `${id}-${version}.zip`);
  writeOutput(zip, zipSync(Object.fromEntries(entries), { mtime: SAVED_AT }));
  return zip;
}
