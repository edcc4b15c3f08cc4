import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { messageOf } from '@fa-widget/core';
import { type LoadedConfig, SCRIPT_ENDING, shownPath } from '@fa-widget/testing/node';
import type { Plugin, ViteDevServer } from 'vite';
import {
  EVENTS,
  type RecordRequest,
  ROUTES,
  type SavedScenario,
  type ServerAccess,
} from '../protocol.ts';
import { type CatalogWidget, moduleIdOf, readWidgetData } from './catalog.ts';
import { ownPageEndpoint } from './own-page.ts';
import { relay } from './relay.ts';
import { saveScenario } from './save-scenario.ts';
import { indexEntries, storyModule } from './story-module.ts';

/** An editor may empty a file, or move it away, just before it writes it. */
const SAVE_MS = 60;

export interface PluginOptions {
  root: string;
  config?: LoadedConfig;
  catalog(): CatalogWidget[];
  /** Given only by Storybook's dev server. */
  live?: { relay: boolean; reindex(anchor: string, removed: boolean): Promise<void> };
}

/** Serves each widget as a story module. In a dev server it also follows saves, relays and records. */
export function widgetsPlugin({ root, config, catalog, live }: PluginOptions): Plugin {
  const access: ServerAccess | undefined = live && { token: randomUUID(), relay: live.relay };
  const dataOf = (widget: CatalogWidget) => ({
    ...readWidgetData(widget, config?.extensions),
    server: access,
  });
  const widgetOfModule = (id: string) =>
    SCRIPT_ENDING.test(id) && !id.includes('/node_modules/')
      ? catalog().find((widget) => moduleIdOf(widget) === id)
      : undefined;

  function record({ widget: id, name, scenario }: RecordRequest): SavedScenario {
    const find = () => catalog().find((widget) => widget.id === id);
    const folder = find()?.location.folder;
    if (!folder) throw new Error("the widget's folder is no longer there");
    const file = saveScenario(folder, name, scenario, config?.extensions);
    const widget = find()!;
    const entry = indexEntries(widget)[widget.stories.findIndex((story) => story.file === file)];
    return { file: shownPath(file), storyId: entry!.__id! };
  }

  function followSaves({ watcher, environments: { client }, config: { logger } }: ViteDevServer) {
    const outlines = () => new Map(catalog().map((widget) => [widget.anchor, storyModule(widget)]));
    let known = outlines();
    const saved = new Set<string>();
    let timer: NodeJS.Timeout | undefined;

    async function announce() {
      const paths = [...saved];
      saved.clear();
      const before = known;
      known = outlines();
      for (const anchor of before.keys()) if (!known.has(anchor)) await live!.reindex(anchor, true);
      for (const widget of catalog()) {
        const { folder } = widget.location;
        const hasOtherStories = before.get(widget.anchor) !== known.get(widget.anchor);
        const homes = [folder, realpathSync(folder)].map((home) => join(home, sep));
        const isSaved = paths.some((path) => homes.some((home) => path.startsWith(home)));
        if (!hasOtherStories && !isSaved) continue;
        const module = client.moduleGraph.getModuleById(moduleIdOf(widget));
        if (module) {
          client.moduleGraph.invalidateModule(module);
          if (hasOtherStories) await client.reloadModule(module);
          else client.hot.send(EVENTS.changed, dataOf(widget));
        }
        if (hasOtherStories) await live!.reindex(widget.anchor, false);
      }
    }

    const warn = (error: unknown) => logger.warn(`fa-widget: ${messageOf(error)}`);
    watcher.add(root).on('all', (_, path) => {
      if (!path.startsWith(root) && !widgetOfModule(path)) return;
      // Hidden files, such as an editor's swap file, are no part of a widget.
      if (path.slice(root.length).includes(`${sep}.`)) return;
      saved.add(path);
      clearTimeout(timer);
      timer = setTimeout(() => void announce().catch(warn), SAVE_MS);
    });
  }

  return {
    name: 'fa-widget-stories',
    enforce: 'pre',
    load(id) {
      const widget = widgetOfModule(id);
      return widget && { code: storyModule(widget, dataOf(widget), config?.file), map: null };
    },
    // Vite's own update would play the story again, from empty storage.
    hotUpdate: ({ file }) => (live && widgetOfModule(file) ? [] : undefined),
    configureServer(server) {
      if (!access) return;
      followSaves(server);
      server.middlewares.use(ROUTES.record, ownPageEndpoint(access.token, record));
      if (access.relay) server.middlewares.use(ROUTES.relay, ownPageEndpoint(access.token, relay));
    },
  };
}
