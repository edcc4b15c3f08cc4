import { isObject, resolveLimits } from '@fa-widget/core';
import { describeBytes, PACKAGE_LIMITS, type PackageLimits } from '../limits.ts';
import { assembleSource } from './assemble-source.ts';
import { checkManifest } from './check-manifest.ts';
import { finding } from './finding.ts';
import { followSourceMaps } from './follow-source-maps.ts';
import { parseJson } from './parse-json.ts';
import { isUnsafePath, resolvePath } from './paths.ts';
import {
  MANIFEST_FILE,
  type ManifestFields,
  nameFromFolder,
  readManifest,
} from './read-manifest.ts';
import { ENTRY_FILE, sourceOf } from './source-map.ts';
import { textReader } from './text-reader.ts';
import { byteLength } from './text.ts';
import type { AppPackage, Finding, PackageFiles } from './types.ts';
import { withTile } from './with-tile.ts';

export interface ReadPackageOptions {
  /** The widget's id, which names its storage. Default: the manifest's. */
  folderName?: string;
  /** Chooses among `nameI18n` and `descriptionI18n`. Default: `en`. */
  locale?: string;
  /** Makes it an error to have no manifest. */
  requireManifest?: boolean;
  limits?: Partial<PackageLimits>;
}

/**
 * Reads a widget's folder. What is wrong with it is listed in `findings`.
 *
 * @throws RangeError if a limit is not valid.
 */
export function readPackage(files: PackageFiles, options: ReadPackageOptions = {}): AppPackage {
  const { folderName, locale = 'en' } = options;
  const limits = resolveLimits(PACKAGE_LIMITS, options.limits, () => 0);
  const findings: Finding[] = [];
  const contents = new Map<string, string | Uint8Array>();
  for (const [path, content] of Object.entries(files)) {
    if (!isUnsafePath(path)) contents.set(resolvePath(path) ?? path, content);
    else
      findings.push(
        finding('path_unsafe', `"${path}" must be a path within the folder, without "..".`, {
          fatal: true,
        }),
      );
  }
  const file = (path: string) => contents.get(resolvePath(path) ?? '..');
  const read = textReader(file, findings);

  const hasManifest = contents.has(MANIFEST_FILE);
  const fields =
    findings.length === 0 && hasManifest ? readFields(read, file, findings) : undefined;
  const manifest = readManifest(fields ?? {}, { folderName, locale, read });
  if (!hasManifest) manifest.name = nameFromFolder(manifest.id);
  const appPackage = { manifest, hasManifest, source: sourceOf([]), findings, file };
  if (findings.some(({ code }) => code === 'path_unsafe')) return appPackage;

  if (!hasManifest && options.requireManifest) {
    findings.push(
      finding('manifest_missing', `An app needs a ${MANIFEST_FILE} beside its script.`, {
        fatal: true,
      }),
    );
  }
  // A broken manifest may have named other scripts, so a missing widget.js would be a false lead.
  if (hasManifest && !fields) return appPackage;
  const missing = manifest.entries.filter((entry) => file(entry) === undefined);
  for (const entry of missing) {
    findings.push(
      finding('entry_missing', 'This script is not in the folder.', { file: entry, fatal: true }),
    );
  }
  if (missing.length === 0 && manifest.entries.every((entry) => read(entry)?.trim() === '')) {
    const place = { file: manifest.entries[0], fatal: true };
    findings.push(finding('entry_empty', 'This script is empty. Call jsr.render in it.', place));
  }
  if (!manifest.entries.includes(ENTRY_FILE) && file(ENTRY_FILE) === undefined) {
    const message = `Fa needs a ${ENTRY_FILE} even when the manifest lists "files". Give the last of them that name.`;
    findings.push(finding('entry_missing', message, { file: ENTRY_FILE }));
  }
  const assembled = assembleSource(manifest.entries, read, limits.fileBytes);
  const app = {
    ...appPackage,
    source: followSourceMaps(assembled.source, file),
    findings: [...findings, ...checkSize(contents, limits.packageBytes), ...assembled.findings],
  };
  return withTile(app, limits.fileBytes);
}

function readFields(
  read: (path: string) => string | undefined,
  file: AppPackage['file'],
  findings: Finding[],
): ManifestFields | undefined {
  const text = read(MANIFEST_FILE);
  if (text === undefined) return undefined;
  const parsed = parseJson(text);
  if (parsed.ok && isObject(parsed.value)) {
    findings.push(...checkManifest(parsed.value, text, (path) => file(path) !== undefined));
    return parsed.value;
  }
  const message = parsed.ok
    ? 'A manifest must be one JSON object.'
    : `This is not valid JSON: ${parsed.reason}.`;
  const line = parsed.ok ? 1 : parsed.line;
  findings.push(finding('manifest_malformed', message, { file: MANIFEST_FILE, line, fatal: true }));
  return undefined;
}

/** Fa's catalogue has no such limit, so the folder is not refused. */
function checkSize(contents: Map<string, string | Uint8Array>, most: number): Finding[] {
  const total = [...contents.values()].reduce((sum, content) => sum + byteLength(content), 0);
  if (total <= most) return [];
  const message = `The folder has ${describeBytes(total)}. Fa loads at most ${describeBytes(most)} from a local folder, and more only from its catalogue.`;
  return [finding('package_too_large', message)];
}
