import type { McpWidget } from '@fa-widget/adapters/mcp';
import type { Extensions, ToolConfig, WidgetConfig } from '@fa-widget/core';
import { readPackage, resolveSurface, SURFACES } from '@fa-widget/runtime';
import { ScenarioError } from '@fa-widget/testing';
import {
  findWidgets,
  readScenario,
  readWidget,
  type WidgetLocation,
} from '@fa-widget/testing/node';
import { UsageError } from '../exit.ts';

/** A widget runs as its first scenario has it, since that is how it was tested. */
function firstScenario({ scenarioFiles: [file] }: WidgetLocation, extensions?: Extensions) {
  try {
    return file ? readScenario(file, extensions) : {};
  } catch (error) {
    throw error instanceof ScenarioError ? new UsageError(error.message) : error;
  }
}

/** Clients take only these characters, and some want a letter first. Other scripts get a number. */
function toolName(id: string, index: number): string {
  const plain = id.normalize('NFKD').replace(/\p{M}/gu, '');
  const name = plain.replace(/[^\w-]+/g, '_').replace(/^_+|_+$/g, '');
  if (!name || /(?![a-z])\p{L}/iu.test(plain)) return `widget_${index + 1}`;
  return name.replace(/^(?![a-z])/i, 'widget_').slice(0, 64);
}

function widgetAt(
  location: WidgetLocation,
  index: number,
  given: ToolConfig = {},
  extensions?: Extensions,
): McpWidget {
  const { name, files } = readWidget(location);
  const { manifest, hasManifest } = readPackage(files, { folderName: name });
  const scenario = firstScenario(location, extensions);
  const title = scenario.title ?? manifest.name;
  return {
    name: toolName(name, index),
    description: `Shows the user the widget "${title}". ${manifest.description}`.trim(),
    title,
    heightHint: scenario.heightHint,
    target: scenario.target ?? 'fa',
    surface: SURFACES[resolveSurface(scenario.surface, hasManifest)].hasAgent ? 'chat' : 'app',
    ...given,
    files,
  };
}

/** Each widget at these paths as a tool, described by the config file or else by its own files. */
export function folderWidgets(
  paths: string[],
  { tools = {}, extensions }: WidgetConfig = {},
  warn: (text: string) => void,
): McpWidget[] {
  if (paths.length === 0) return [];
  const locations = findWidgets(paths);
  const configured = new Map(Object.entries(tools));
  for (const name of configured.keys()) {
    if (!locations.some((location) => location.name.normalize() === name))
      warn(`the config file has tools["${name}"], but no widget of that name is served.`);
  }
  return locations.map((location, index) =>
    widgetAt(location, index, configured.get(location.name.normalize()), extensions),
  );
}
