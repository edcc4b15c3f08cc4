import type { AppPackage } from './types.ts';

/** A file of the folder, by its own path or as an installed app names it: `apps/<id>/<path>`. */
export function assetOf({ file, manifest }: AppPackage, path: string) {
  const [, id, inside] = /^apps\/([^/]+)\/(.+)$/.exec(path) ?? [];
  const isOwn = inside !== undefined && (id === manifest.id || id === manifest.declaredId);
  return file(path) ?? (isOwn ? file(inside) : undefined);
}
