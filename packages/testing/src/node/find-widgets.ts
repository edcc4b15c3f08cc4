import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isObject } from '@fa-widget/core';
import { parseJson } from '@fa-widget/runtime';

export const ENTRY_FILE = 'widget.js';
/** A script with one of these endings is a module, and is built to the `.js` file of its name. */
export const MODULE_ENDING = /\.(ts|mjs)$/i;
/** What a widget's entry may be called. The first that is there counts. */
export const ENTRY_FILES = [ENTRY_FILE, 'widget.ts', 'widget.mjs'];
/** Where a widget's folder keeps the pictures of its scenarios. */
export const PICTURES_FOLDER = '__pictures__';
/** Marks a folder that the command has made for its output, and that is no part of any widget. */
export const OUTPUT_MARK = '.fa-widget-output';
export const MANIFEST_FILE = 'manifest.json';
export const DEFAULT_SCENARIO_FILE = 'case.json';
export const SCRIPT_ENDING = /\.(m?js|ts)$/i;
const SCENARIO_FILE = /(^|\.)case\.json$/i;

export const isScenarioFile = (path: string) => SCENARIO_FILE.test(basename(path));

/** Where a widget is on disk. Paths are absolute. */
export interface WidgetLocation {
  folder: string;
  /** The folder's name, or a lone script's without its ending. */
  name: string;
  /** Set for a script that was named by itself. Only the files that it mentions go with it. */
  script?: string;
  /** `case.json` first. With none, the widget has an implicit scenario that only boots it. */
  scenarioFiles: string[];
}

/** A path that the caller gave cannot be used. */
export class PathError extends Error {
  override name = 'PathError';
}

/** A folder's entries in a fixed order, without hidden ones, installed packages and our own output. */
export const entriesOf = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter(
      ({ name }) => !name.startsWith('.') && name !== 'node_modules' && name !== PICTURES_FOLDER,
    )
    .filter((entry) => !entry.isDirectory() || !existsSync(join(folder, entry.name, OUTPUT_MARK)))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

const hasEntry = (folder: string) => ENTRY_FILES.some((name) => existsSync(join(folder, name)));

/**
 * The widgets at these paths. A path is a widget's folder, a folder with widgets somewhere below
 * it, a script, a manifest or a scenario. Other files, as a shell's `*` brings along, are passed over.
 *
 * @throws PathError if a path does not exist, or there is no widget at all.
 */
export function findWidgets(paths: readonly string[]): WidgetLocation[] {
  const found = new Map<string, WidgetLocation>();
  for (const path of paths) {
    if (!existsSync(path)) throw new PathError(`There is no file or folder "${path}".`);
    const full = resolve(path);
    for (const widget of statSync(full).isDirectory() ? widgetsIn(full, true) : widgetOf(full)) {
      const key = widget.script ?? widget.folder;
      const scenarioFiles = new Set([
        ...(found.get(key)?.scenarioFiles ?? []),
        ...widget.scenarioFiles,
      ]);
      found.set(key, { ...widget, scenarioFiles: [...scenarioFiles] });
    }
  }
  if (found.size > 0) return [...found.values()];
  throw new PathError(
    `Found no widget in ${paths.map((path) => `"${path}"`).join(', ')}. ` +
      `A widget is a folder with ${ENTRY_FILE}; "fa-widget new <name>" makes one.`,
  );
}

function widgetsIn(folder: string, isNamed = false): WidgetLocation[] {
  const has = (file: string) => existsSync(join(folder, file));
  if (hasEntry(folder) || listedScripts(folder)) return [widgetAt(folder)];
  const below = entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return widgetsIn(path);
    // A link may lead round in a circle, so it is followed only to a widget.
    return entry.isSymbolicLink() && hasEntry(path) ? [widgetAt(path)] : [];
  });
  // A widget that has lost its script must fail, not vanish. Web apps have manifests too.
  const isBroken = has(DEFAULT_SCENARIO_FILE) || (isNamed && has(MANIFEST_FILE));
  return below.length === 0 && isBroken ? [widgetAt(folder)] : below;
}

/** The `files` of a folder's manifest, if it has that list. */
export function listedScripts(folder: string): unknown[] | undefined {
  const manifest = join(folder, MANIFEST_FILE);
  const parsed = existsSync(manifest) && parseJson(readFileSync(manifest, 'utf8'));
  const files = parsed && parsed.ok && isObject(parsed.value) && parsed.value.files;
  return Array.isArray(files) ? files : undefined;
}

function widgetAt(folder: string): WidgetLocation {
  const isDefault = (name: string) => Number(name === DEFAULT_SCENARIO_FILE);
  const scenarioFiles = entriesOf(folder)
    .map(({ name }) => name)
    .filter(isScenarioFile)
    .sort((a, b) => isDefault(b) - isDefault(a))
    .map((name) => join(folder, name));
  return { folder, name: basename(folder), scenarioFiles };
}

function widgetOf(file: string): WidgetLocation[] {
  const folder = dirname(file);
  const name = basename(file);
  const hasManifest = existsSync(join(folder, MANIFEST_FILE));
  if (isScenarioFile(name)) {
    const script = ['.js', '.ts', '.mjs']
      .map((ending) => file.replace(/\.case\.json$/, ending))
      .find((path) => path !== file && existsSync(path));
    const widget =
      script && !hasEntry(folder) && !hasManifest ? widgetOf(script)[0]! : widgetAt(folder);
    return [{ ...widget, scenarioFiles: [file] }];
  }
  if (name === MANIFEST_FILE || (ENTRY_FILES.includes(name) && hasManifest))
    return [widgetAt(folder)];
  if (ENTRY_FILES.includes(name)) return [{ ...widgetAt(folder), script: file }];
  if (!SCRIPT_ENDING.test(name) || name.endsWith('.d.ts')) return [];
  const scenarioFiles = [file.replace(SCRIPT_ENDING, '.case.json')].filter((path) =>
    existsSync(path),
  );
  return [{ folder, name: name.replace(SCRIPT_ENDING, ''), script: file, scenarioFiles }];
}
