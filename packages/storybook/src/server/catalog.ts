import { existsSync, realpathSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { type Extensions, messageOf } from '@fa-widget/core';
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
import type { ScenarioData, WidgetData } from '../protocol.ts';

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

const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

/** Gives each name an ASCII id, which no other name of the same list has. */
function idMaker(fallback: string) {
  const taken = new Set<string>();
  return (name: string) => {
    const stem = wordsOf(name).join('-') || fallback;
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

/** The widgets that are below `root` now, with a story for each scenario. */
export function readCatalog(root: string, section: string): CatalogWidget[] {
  const idOf = idMaker('widget');
  return locationsIn(root).flatMap((location) => {
    const anchor = [...ENTRY_FILES, ...(listedScripts(location.folder) ?? [])]
      .map((file) => join(location.folder, String(file)))
      .find((file) => SCRIPT_ENDING.test(file) && existsSync(file));
    if (!anchor) return [];
    const path = withSlashes(relative(root, location.folder)) || basename(root);
    const title = [section, path.normalize()].filter(Boolean).join('/');
    return [{ id: idOf(title), title, anchor, location, stories: storiesOf(location) }];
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

function storiesOf({ scenarioFiles }: WidgetLocation): CatalogStory[] {
  const idOf = idMaker('scenario');
  const story = (name: string, file?: string) => {
    // Storybook turns `_no_permission` back into the id `no-permission`.
    return { exportName: `_${idOf(name).replaceAll('-', '_')}`, name: name.normalize(), file };
  };
  return scenarioFiles.length > 0
    ? scenarioFiles.map((file) => story(scenarioName(file), file))
    : [story('boots')];
}

/** Vite knows a linked widget by where it really is. */
export const moduleIdOf = ({ anchor }: CatalogWidget) => withSlashes(realpathSync(anchor));

/** Reads a widget for a page. A file that cannot be read becomes a problem that its story shows. */
export function readWidgetData(
  { id, location, stories }: CatalogWidget,
  extensions?: Extensions,
): WidgetData {
  const scenarios = Object.fromEntries(
    stories.map((story) => [story.exportName, dataOf(story, extensions)]),
  );
  try {
    const { name, files } = readWidget(location);
    const encoded = Object.entries(files).map(([path, content]): [string, string] => [
      path,
      Buffer.from(content).toString('base64'),
    ]);
    return { id, name, scenarios, files: Object.fromEntries(encoded) };
  } catch (error) {
    return { id, name: location.name, scenarios, files: {}, problem: messageOf(error) };
  }
}

function dataOf({ name, file }: CatalogStory, extensions?: Extensions): ScenarioData {
  try {
    return { name, scenario: file ? readScenario(file, extensions) : {} };
  } catch (error) {
    return { name, problem: messageOf(error) };
  }
}
