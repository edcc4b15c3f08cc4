import { isObject } from '@fa-widget/core';
import { PERMISSIONS } from '../permissions.ts';
import { readLauncherTile } from './launcher-tile.ts';
import { resolvePath } from './paths.ts';
import { ENTRY_FILE } from './source-map.ts';
import type { Manifest } from './types.ts';

export const MANIFEST_FILE = 'manifest.json';

export type ManifestFields = Record<string, unknown>;

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() ? value : undefined;
}

export function textsOf(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : undefined;
}

/** Reads leniently, as Fa's host does: a missing or mistyped field takes its default. */
export function readManifest(
  fields: ManifestFields,
  options: { folderName?: string; locale: string; read: (path: string) => string | undefined },
): Manifest {
  const declaredId = textOf(fields.id);
  const id = options.folderName?.normalize('NFC') ?? declaredId ?? 'widget';
  const files = textsOf(fields.files) ?? [];

  function translated(field: string): string | undefined {
    const table = fields[`${field}I18n`];
    const entries = Object.entries(isObject(table) ? table : {});
    const tagged = (tag: string) => entries.find(([key]) => plainTag(key) === tag)?.[1];
    const tag = plainTag(options.locale);
    const candidates = [
      tagged(tag),
      tagged(tag.replace(/-.*/, '')),
      tagged('en'),
      textOf(fields[field]),
    ];
    for (const candidate of [...candidates, ...entries.map(([, entry]) => entry)]) {
      const file = isObject(candidate) ? textOf(candidate.file) : undefined;
      const text = textOf(file ? options.read(file)?.trim() : candidate);
      if (text) return text;
    }
    return undefined;
  }

  return {
    id,
    ...(declaredId && declaredId !== id && { declaredId }),
    name: translated('name') ?? id,
    description: translated('description') ?? '',
    version: textOf(fields.version) ?? '1.0.0',
    icon: textOf(fields.icon) ?? '📦',
    permissions: PERMISSIONS.filter((flag) => fields[flag] === true),
    allowedCommands: textsOf(fields.allowedCommands) ?? [],
    platforms: textsOf(fields.platforms),
    chrome: fields.chrome === 'full' ? 'full' : 'header',
    entries: files.length > 0 ? files.map((file) => resolvePath(file) ?? file) : [ENTRY_FILE],
    tile: readLauncherTile(fields.widget),
  };
}

function plainTag(tag: string): string {
  return tag.toLowerCase().replaceAll('_', '-');
}

/** The name of a folder that has no manifest: `lunch-poll` is `Lunch Poll`. */
export function nameFromFolder(folderName: string): string {
  return folderName.replace(/[-_]+/g, ' ').replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());
}
