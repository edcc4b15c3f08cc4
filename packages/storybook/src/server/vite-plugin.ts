import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { messageOf, type Target } from '@fa-widget/core';
import {
  bundleConfig,
  DEFINE_ELEMENTS,
  type LoadedConfig,
  SCRIPT_ENDING,
  shownPath,
} from '@fa-widget/testing/node';
import type { Plugin, ViteDevServer } from 'vite';
import {
  EVENTS,
  type Moves,
  type RecordRequest,
  ROUTES,
  type SavedScenario,
  type ServerAccess,
} from '../protocol.ts';
import { type CatalogWidget, moduleIdOf, readWidgetData, VIRTUAL_PREFIX } from './catalog.ts';
import { movesBetween } from './moves.ts';
import { ownPageEndpoint } from './own-page.ts';
import { relay } from './relay.ts';
import { saveScenario } from './save-scenario.ts';
import { ELEMENTS_MODULE, indexEntries, storyModule } from './story-module.ts';

/** An editor may empty a file, or move it away, just before it writes it. */
const SAVE_MS = 60;
/** How long a file must be away to count as deleted. */
const GONE_MS = 1000;

export interface PluginOptions {
  root: string;
  config?: LoadedConfig;
  target?: Target;
  catalog(): CatalogWidget[];
  /** Given only by Storybook's dev server. */
  live?: {
    relay: boolean;
    reindex(anchor: string, removed: boolean): Promise<void>;
    keepBooting(folder: string): void;
    tellMoves(moves: Moves): void;
  };
}

/** A config that cannot be bundled fails only the MCP preview, which then shows why. */
async function elementsModule(configFile: string, watch: (file: string) => void): Promise<string> {
  try {
    const { code, inputs } = await bundleConfig(configFile);
    inputs.forEach(watch);
    return `export default ${JSON.stringify(code + DEFINE_ELEMENTS)};`;
  } catch (error) {
    return `throw new Error(${JSON.stringify(messageOf(error))});`;
  }
}

/** Serves each widget as a story module. In a dev server it also follows saves, relays and records. */
export function widgetsPlugin({ root, config, target, catalog, live }: PluginOptions): Plugin {
  const access: ServerAccess | undefined = live && { token: randomUUID(), relay: live.relay };
  /** The anchors of the widgets that import a file. It only grows: a failed build knows few. */
  const importers = new Map<string, Set<string>>();
  let watch: ((path: string) => void) | undefined;
  const followImports = (anchor: string) => (paths: string[]) => {
    for (const path of paths.filter((each) => !each.includes(`${sep}node_modules${sep}`))) {
      if (!importers.has(path)) watch?.(path);
      importers.set(path, (importers.get(path) ?? new Set<string>()).add(anchor));
    }
  };
  const dataOf = (widget: CatalogWidget) => ({
    ...readWidgetData(widget, config?.extensions, target, followImports(widget.anchor)),
    server: access,
  });
  const widgetOfModule = (id: string) =>
    SCRIPT_ENDING.test(id) && !id.includes('/node_modules/')
      ? catalog().find((widget) => moduleIdOf(widget) === id)
      : undefined;

  /** Every script that has stood for a widget. Storybook may still list one that has just gone. */
  const anchors = new Set<string>();

  function look(): CatalogWidget[] {
    const widgets = catalog();
    for (const widget of widgets) anchors.add(moduleIdOf(widget));
    return widgets;
  }

  function record({ widget: id, name, scenario }: RecordRequest): SavedScenario {
    const find = () => catalog().find((widget) => widget.id === id);
    const { folder, scenarioFiles } = find()?.location ?? {};
    if (!folder) throw new Error("the widget's folder is no longer there");
    const file = saveScenario(folder, name, scenario, config?.extensions);
    if (scenarioFiles?.length === 0) live!.keepBooting(folder);
    const widget = find()!;
    const entry = indexEntries(widget)[widget.stories.findIndex((story) => story.file === file)];
    return { file: shownPath(file), storyId: entry!.__id! };
  }

  function followSaves({ watcher, environments: { client }, config: { logger } }: ViteDevServer) {
    const outlines = (widgets: CatalogWidget[]) =>
      new Map(widgets.map((widget) => [widget.anchor, storyModule(widget)]));
    let widgets = look();
    const saved = new Set<string>();
    const returned = new Set<string>();
    let timer: NodeJS.Timeout | undefined;

    async function announce() {
      const paths = [...saved];
      const added = new Set(returned);
      saved.clear();
      returned.clear();
      const earlier = widgets;
      widgets = look();
      const [before, known] = [outlines(earlier), outlines(widgets)];
      const moves = movesBetween(earlier, widgets);
      if (moves.length > 0) live!.tellMoves(moves);
      for (const anchor of before.keys()) if (!known.has(anchor)) await live!.reindex(anchor, true);
      for (const widget of widgets) {
        const { folder } = widget.location;
        const hasOtherStories = before.get(widget.anchor) !== known.get(widget.anchor);
        const homes = [folder, realpathSync(folder)].map((home) => join(home, sep));
        const isSaved = paths.some(
          (path) =>
            importers.get(path)?.has(widget.anchor) || homes.some((home) => path.startsWith(home)),
        );
        if (!hasOtherStories && !isSaved) continue;
        const module = client.moduleGraph.getModuleById(moduleIdOf(widget));
        if (module) {
          client.moduleGraph.invalidateModule(module);
          if (hasOtherStories) await client.reloadModule(module);
          else client.hot.send(EVENTS.changed, dataOf(widget));
        }
        // Storybook drops a widget whose script was away, and may not see it come back.
        if (hasOtherStories || added.has(widget.anchor)) await live!.reindex(widget.anchor, false);
      }
    }

    const warn = (error: unknown) => logger.warn(`fa-widget: ${messageOf(error)}`);
    // Hidden files, such as an editor's swap file, are no part of a widget.
    const isFollowed = (path: string) =>
      importers.has(path) ||
      (path.startsWith(root) ? !path.slice(root.length).includes(`${sep}.`) : widgetOfModule(path));
    watch = (path) => void watcher.add(path);
    watcher.add(root).on('all', (event, path) => {
      if (!isFollowed(path)) return;
      saved.add(path);
      if (event === 'add') returned.add(path);
      clearTimeout(timer);
      // An editor's own temporary file comes and goes, and nobody waits for that.
      const isWhole = [...saved].every((file) => returned.has(file) || existsSync(file));
      timer = setTimeout(() => void announce().catch(warn), isWhole ? SAVE_MS : GONE_MS);
    });
  }

  return {
    name: 'fa-widget-stories',
    enforce: 'pre',
    resolveId(id) {
      if (id.startsWith(VIRTUAL_PREFIX) || id === ELEMENTS_MODULE) return `\0${id}`;
      return anchors.has(id) && !existsSync(id) ? id : undefined;
    },
    load(id) {
      if (config && id === `\0${ELEMENTS_MODULE}`)
        return elementsModule(config.file, (file) => this.addWatchFile(file));
      const widget = widgetOfModule(id);
      return widget && { code: storyModule(widget, dataOf(widget), config), map: null };
    },
    // Vite's own update would play the story again, from empty storage.
    hotUpdate: ({ file }) => (live && anchors.has(file) ? [] : undefined),
    configureServer(server) {
      if (!access) return;
      followSaves(server);
      server.middlewares.use(ROUTES.record, ownPageEndpoint(access.token, record));
      if (access.relay) server.middlewares.use(ROUTES.relay, ownPageEndpoint(access.token, relay));
    },
  };
}
