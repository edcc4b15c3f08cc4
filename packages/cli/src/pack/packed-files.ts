import { isObject } from '@fa-widget/core';
import { type AssembledSource, type PackageFiles, readPackage } from '@fa-widget/runtime';
import { ENTRY_FILE, MANIFEST_FILE, MODULE_ENDING } from '@fa-widget/testing/node';

/** What serves only the author's tools. */
const TOOLING =
  /\.([cm]?ts|[cm]?[jt]s\.map)$|^([jt]sconfig\.json|package(-lock)?\.json|yarn\.lock|pnpm-lock\.yaml|fa-widget\.config\.m?js)$/;

/** The fields of a manifest that is known to be valid JSON. */
export const fieldsOf = (manifest: string | Uint8Array) =>
  JSON.parse(new TextDecoder().decode(Buffer.from(manifest))) as Record<string, unknown>;

const filesBehind = (source: AssembledSource) =>
  source.code.split('\n').map((_, index) => source.locate(index + 1).file);

/** The folder that Fa installs: the manifest, the assets, and each entry as the script that `finish` makes. */
export function packedFiles(
  files: PackageFiles,
  finish: (source: AssembledSource) => string,
): PackageFiles {
  const { source, tile } = readPackage(files);
  const sources = new Map([[ENTRY_FILE, source]]);
  const entry = tile?.manifest.entries[0]!.replace(MODULE_ENDING, '.js');
  if (tile) sources.set(entry!, tile.source);

  const inlined = new Set([...sources.values()].flatMap(filesBehind));
  const isLeftOut = (path: string) =>
    TOOLING.test(path) || (inlined.has(path) && /\.[cm]?js$/.test(path));
  const packed = Object.fromEntries(Object.entries(files).filter(([path]) => !isLeftOut(path)));
  for (const [path, script] of sources) packed[path] = finish(script);
  if (files[MANIFEST_FILE] !== undefined) {
    const fields = fieldsOf(files[MANIFEST_FILE]);
    delete fields.files;
    delete fields.$schema;
    if (isObject(fields.widget) && fields.widget.entry) fields.widget.entry = entry;
    packed[MANIFEST_FILE] = `${JSON.stringify(fields, null, 2)}\n`;
  }
  return packed;
}
