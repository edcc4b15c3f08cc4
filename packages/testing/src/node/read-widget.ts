import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { PACKAGE_LIMITS, type PackageFiles, readPackage } from '@fa-widget/runtime';
import type { Extensions } from '@fa-widget/core';
import { parseScenario, ScenarioError } from '../scenario/parse-scenario.ts';
import type { Scenario } from '../scenario/scenario-schema.ts';
import { buildScript } from './build-script.ts';
import {
  ENTRY_FILE,
  entriesOf,
  findWidgets,
  isScenarioFile,
  MODULE_ENDING,
  PathError,
  type WidgetLocation,
} from './find-widgets.ts';

/** Well past what Fa installs, so that a package which is merely too large still gets its finding. */
const MOST_BYTES = 10 * PACKAGE_LIMITS.packageBytes;
const QUOTED_PATH = /(?<=['"`])[^'"`\n\0]{1,200}\.\w+(?=['"`])/g;

export interface WidgetFolder {
  name: string;
  files: PackageFiles;
  /** The files on disk that its modules were built from, if it has any. */
  inputs?: string[];
}

/**
 * Reads a widget from disk, for `bootWidget` and `runScenario`. Scenarios, hidden files,
 * `node_modules` and links that lead out of the folder are left out. A `widget.ts` or
 * `widget.mjs` is built to `widget.js`, with a source map beside it.
 */
export function readWidget(where: string | WidgetLocation): WidgetFolder {
  const { folder, name, script } = typeof where === 'string' ? onlyWidget(where) : where;
  const inside = join(realpathSync(folder), sep);
  const isOwnFile = (path: string) =>
    existsSync(path) && statSync(path).isFile() && realpathSync(path).startsWith(inside);
  const paths = script ? mentionedBy(script, isOwnFile) : filesIn(folder).filter(isOwnFile);
  if (paths.reduce((sum, path) => sum + statSync(path).size, 0) > MOST_BYTES) {
    throw new PathError(
      `"${folder}" holds more than ${MOST_BYTES / 2 ** 20} MiB. Give the widget a folder of its own.`,
    );
  }
  // macOS may hand over "é" as two characters, which a script writes as one.
  const nameOf = (path: string) => relative(folder, path).replaceAll(sep, '/').normalize();
  const files = Object.fromEntries(paths.map((path) => [nameOf(path), readFileSync(path)]));
  if (script) files[ENTRY_FILE] = readFileSync(script);
  const modules =
    script && MODULE_ENDING.test(script)
      ? [[ENTRY_FILE, basename(script)] as const]
      : modulesOf(files);
  const inputs = modules.flatMap(([output, entry]) => {
    const built = buildScript(folder, entry);
    files[output] = Buffer.from(built.code);
    files[`${output}.map`] = Buffer.from(built.map);
    return built.inputs;
  });
  return { name: name.normalize(), files, ...(modules.length > 0 && { inputs }) };
}

/**
 * Each script that is needed and absent, with the module of its name that stands in for it. A
 * manifest may also name the tile's module itself, whose build then takes its place.
 */
function modulesOf(files: PackageFiles): (readonly [output: string, entry: string])[] {
  const modules = Object.keys(files).filter((path) => MODULE_ENDING.test(path));
  if (modules.length === 0) return [];
  const needed = [ENTRY_FILE, ...(readPackage(files).tile?.manifest.entries ?? [])];
  return needed.flatMap((output) => {
    if (modules.includes(output)) return [[output, output] as const];
    const entry = modules.findLast((path) => path.replace(MODULE_ENDING, '.js') === output);
    return entry && !(output in files) ? [[output, entry] as const] : [];
  });
}

/** The one widget at a path. */
export function onlyWidget(path: string): WidgetLocation {
  const [widget, ...others] = findWidgets([path]);
  if (others.length === 0) return widget!;
  const example = relative('', widget!.folder);
  throw new PathError(
    `"${path}" holds ${others.length + 1} widgets. Name one, such as "${example}".`,
  );
}

const filesIn = (folder: string): string[] =>
  entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesIn(path) : isScenarioFile(path) ? [] : [path];
  });

/** A lone script may lie among anything, so it gets only the files that it names, and they name. */
function mentionedBy(script: string, isOwnFile: (path: string) => boolean): string[] {
  const paths = new Set([script]);
  for (const path of paths) {
    const mentions = /\.(m?js|ts)$/i.test(path)
      ? readFileSync(path, 'utf8').match(QUOTED_PATH)
      : [];
    for (const mention of mentions ?? []) {
      const places = [path, script].map((from) => join(dirname(from), mention));
      for (const place of places.filter(isOwnFile)) paths.add(place);
    }
  }
  return [...paths].filter((path) => basename(path) !== 'manifest.json');
}

/**
 * Reads and checks a scenario file.
 *
 * @throws ScenarioError
 */
export function readScenario(path: string, extensions?: Extensions): Scenario {
  const file = shownPath(path);
  const bytes = readFileSync(path);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ScenarioError([{ file, message: 'This file is not UTF-8 text. Save it as UTF-8.' }]);
  }
  return parseScenario(text, file, extensions);
}

/** `default` for `case.json`, and `offline` for `offline.case.json`. */
export const scenarioName = (path: string) =>
  basename(path).replace(/\.?case\.json$/i, '') || 'default';

/** A path as messages give it: from the current folder if it lies below that. */
export function shownPath(path: string): string {
  const short = relative('', path) || '.';
  return short.startsWith('..') ? path : short;
}
