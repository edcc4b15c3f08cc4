import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { type Extensions, messageOf, type Target } from '@fa-widget/core';
import {
  ENTRY_FILES,
  findWidgets,
  listedScripts,
  PathError,
  readScenario,
  readWidget,
  scenarioName,
  SCRIPT_ENDING,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import { sanitize } from 'storybook/internal/csf';
import type { ScenarioData, WidgetData } from '../protocol.ts';
import { idsOf, markOf } from './story-ids.ts';

export interface CatalogStory {
  exportName: string;
  name: string;
  /** Absent for the implicit scenario, which only boots. */
  file?: string;
}

export interface CatalogWidget {
  id: string;
  title: string;
  /** Storybook finds stories by file, so one script stands for the widget. Vite skips JSON. */
  anchor: string;
  location: WidgetLocation;
  stories: CatalogStory[];
}

export const withSlashes = (path: string) => path.replaceAll(sep, '/');

/**
 * The widgets that are below `root` now, with a story for each scenario. Those in the folders of
 * `stillBooting` also keep the story that they had without one.
 */
export function readCatalog(
  root: string,
  section: string,
  stillBooting: ReadonlySet<string> = new Set(),
): CatalogWidget[] {
  const found = locationsIn(root).flatMap((location) => {
    const anchor = [...ENTRY_FILES, ...(listedScripts(location.folder) ?? [])]
      .map((file) => join(location.folder, String(file)))
      .find((file) => SCRIPT_ENDING.test(file) && existsSync(file));
    const path = (withSlashes(relative(root, location.folder)) || basename(root)).normalize();
    return anchor ? [{ anchor, location, path }] : [];
  });
  const ids = idsOf(
    found.map(({ path }) => path),
    'widget',
    section,
  );
  return found.map(({ anchor, location, path }, index) => {
    const { id, isMarked } = ids[index]!;
    // The sidebar merges titles that differ only in case or punctuation, and refuses an empty one.
    const isAmbiguous =
      !sanitize(basename(path)) ||
      (isMarked &&
        found.some((other) => other.path !== path && sanitize(other.path) === sanitize(path)));
    const title = [section, isAmbiguous ? `${path} (${markOf(path)})` : path]
      .filter(Boolean)
      .join('/');
    const stories = storiesOf(location, stillBooting.has(location.folder));
    return { id, title, anchor, location, stories };
  });
}

function locationsIn(root: string): WidgetLocation[] {
  try {
    return findWidgets([root]);
  } catch (error) {
    // The last widget may be deleted while the server runs.
    if (error instanceof PathError) return [];
    throw error;
  }
}

function storiesOf({ scenarioFiles }: WidgetLocation, boots: boolean): CatalogStory[] {
  const files = [...(boots || scenarioFiles.length === 0 ? [undefined] : []), ...scenarioFiles];
  const names = files
    .map((file) => (file ? scenarioName(file) : 'boots').normalize())
    // `default.case.json` may lie beside `case.json`.
    .map((name, index, all) => (all.indexOf(name) < index ? basename(files[index]!) : name));
  return idsOf(names, 'scenario').map(({ id }, index) => ({
    // Storybook turns `_no_permission` back into the id `no-permission`.
    exportName: `_${id.replaceAll('-', '_')}`,
    name: names[index]!,
    file: files[index],
  }));
}

export const VIRTUAL_PREFIX = 'virtual:fa-widget/';

/** Vite reads a path as a URL, so a widget whose path would not survive that gets a made-up one. */
export const virtualPathOf = ({ id, anchor }: CatalogWidget) =>
  /[?#%]/.test(anchor + realpathSync(anchor)) ? `${VIRTUAL_PREFIX}${id}.js` : undefined;

/** Vite knows a linked widget by where it really is. */
export function moduleIdOf(widget: CatalogWidget): string {
  const virtual = virtualPathOf(widget);
  return virtual ? `\0${virtual}` : withSlashes(realpathSync(widget.anchor));
}

/**
 * Reads a widget for a page. A file that cannot be read becomes a problem that its story shows.
 * `onInputs` hears of the files that its modules were built from.
 */
export function readWidgetData(
  { id, location, stories }: CatalogWidget,
  extensions?: Extensions,
  target?: Target,
  onInputs?: (paths: string[]) => void,
): WidgetData {
  const scenarios = Object.fromEntries(
    stories.map((story) => [story.exportName, dataOf(story, extensions, target)]),
  );
  try {
    const { name, files, inputs = [] } = readWidget(location);
    onInputs?.(inputs);
    const encoded = Object.entries(files).map(([path, content]): [string, string] => [
      path,
      Buffer.from(content).toString('base64'),
    ]);
    return { id, name, scenarios, files: Object.fromEntries(encoded) };
  } catch (error) {
    return { id, name: location.name, scenarios, files: {}, problem: messageOf(error) };
  }
}

function dataOf(
  { name, file }: CatalogStory,
  extensions?: Extensions,
  target?: Target,
): ScenarioData {
  try {
    return {
      name,
      scenario: { ...(file && readScenario(file, extensions)), ...(target && { target }) },
    };
  } catch (error) {
    return { name, problem: messageOf(error) };
  }
}
