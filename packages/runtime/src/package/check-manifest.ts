import { didYouMean } from '@fa-widget/tree';
import { PERMISSIONS } from '../permissions.ts';
import { isAbsent } from '../services/arguments.ts';
import { finding } from './finding.ts';
import { readLauncherTile } from './launcher-tile.ts';
import { isUnsafePath } from './paths.ts';
import { MANIFEST_FILE, type ManifestFields, textOf, textsOf } from './read-manifest.ts';
import { placeAfter } from './source-map.ts';
import type { Finding, FindingCode } from './types.ts';

const KEYS = [
  ...['id', 'name', 'nameI18n', 'description', 'descriptionI18n', 'version', 'minRuntime', 'icon'],
  ...[
    'allowedCommands',
    'platforms',
    'chrome',
    'widget',
    'files',
    'cli',
    'author',
    'license',
    'tags',
    '$schema',
  ],
  ...PERMISSIONS,
];
const ID = /^[a-z0-9][a-z0-9-]{1,31}$/;
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)$/;

/** Checks strictly, as Fa does before it installs a folder. `text` gives findings their lines. */
export function checkManifest(
  fields: ManifestFields,
  text: string,
  exists: (path: string) => boolean,
): Finding[] {
  const findings: Finding[] = [];
  const report = (code: FindingCode, key: string, message: string, fatal = false) => {
    const offset = key in fields ? offsetOfKey(text, key) : -1;
    const line = offset < 0 ? {} : { line: placeAfter(text.slice(0, offset)).line };
    findings.push(finding(code, message, { file: MANIFEST_FILE, ...line, fatal }));
  };
  const got = (key: string) =>
    key in fields ? `got ${JSON.stringify(fields[key])}` : 'it is missing';
  const isVersion = (key: string) => VERSION.test(textOf(fields[key]) ?? '');

  const icon = textOf(fields.icon);
  const iconFile = icon && !icon.includes('<') && /\.\w+$/.test(icon) ? icon : undefined;
  const tileEntry = readLauncherTile(fields.widget)?.entry;
  const paths = { files: textsOf(fields.files) ?? [], icon: [iconFile], widget: [tileEntry] };
  for (const [key, list] of Object.entries(paths)) {
    const unsafe = list.find((path) => path && isUnsafePath(path));
    if (unsafe)
      report(
        'path_unsafe',
        key,
        `"${unsafe}" must be a path within the folder, without "..".`,
        true,
      );
  }
  if (findings.length > 0) return findings;

  if (!ID.test(textOf(fields.id) ?? '')) {
    report(
      'id_invalid',
      'id',
      `"id" must be 2 to 32 of a-z, 0-9 and "-", and not start with "-" (${got('id')}).`,
    );
  }
  if (!textOf(fields.name))
    report('manifest_invalid', 'name', `"name" must be a text that is not blank (${got('name')}).`);
  if (!isAbsent(fields.minRuntime) && !isVersion('minRuntime')) {
    report(
      'manifest_invalid',
      'minRuntime',
      `"minRuntime" must look like "0.4.79" (${got('minRuntime')}).`,
    );
  }
  if (!isAbsent(fields.network) && typeof fields.network !== 'boolean') {
    report('manifest_invalid', 'network', `"network" must be true or false (${got('network')}).`);
  }
  for (const key of ['allowedCommands', 'tags']) {
    if (isAbsent(fields[key]) || Array.isArray(fields[key])) continue;
    report('manifest_invalid', key, `"${key}" must be a list (${got(key)}).`);
  }
  if (tileEntry && !exists(tileEntry)) {
    report(
      'tile_entry_missing',
      'widget',
      `The launcher tile's script ${tileEntry} is not in the folder.`,
    );
  }

  if (isAbsent(fields.version))
    report('version_missing', 'version', 'Add a "version", such as "1.0.0".');
  else if (!isVersion('version')) {
    report(
      'version_not_semver',
      'version',
      `"version" should look like "1.0.0" (${got('version')}).`,
    );
  }
  if (!icon) report('icon_missing', 'icon', 'Add an "icon": an emoji, inline SVG or an SVG file.');
  if (iconFile && !exists(iconFile))
    report('icon_missing', 'icon', `The icon ${iconFile} is not in the folder.`);
  // Each finding costs a search of the text, and a manifest with more strays is no manifest.
  for (const key of Object.keys(fields)
    .filter((key) => !KEYS.includes(key))
    .slice(0, 50)) {
    report('unknown_manifest_key', key, `Fa ignores the key "${key}".${adviceFor(key)}`);
  }
  return findings;
}

function offsetOfKey(text: string, key: string): number {
  const quoted = JSON.stringify(key);
  const offset = text.indexOf(`${quoted}:`);
  return offset < 0 ? text.indexOf(quoted) : offset;
}

function adviceFor(key: string): string {
  if (key === 'permissions') return ' Flags go at the top level, as in "network": true.';
  const likely = didYouMean(key, KEYS);
  return likely ? ` Did you mean "${likely}"?` : '';
}
