import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, relative, resolve } from 'node:path';
import type { Target } from '@fa-widget/core';
import { ENTRY_FILES, loadConfig } from '@fa-widget/testing/node';
import { STORY_INDEX_INVALIDATED } from 'storybook/internal/core-events';
import type { StoryIndexGenerator } from 'storybook/internal/core-server';
import type { Indexer, Options, StoriesEntry } from 'storybook/internal/types';
import type { InlineConfig } from 'vite';
import { EVENTS, type Moves } from '../protocol.ts';
import { readCatalog, withSlashes } from './catalog.ts';
import { indexEntries, PREVIEW_MODULE } from './story-module.ts';
import { widgetsPlugin } from './vite-plugin.ts';

export interface AddonOptions {
  /** A widget's folder, or a folder of widgets, from the folder of `main.ts`. Default: `../widgets`. */
  widgets?: string;
  /** The sidebar's section for them, or `''` for none. Default: `Widgets`. */
  title?: string;
  /** Lets the dev server send a granted `fetchJson` that has no mock. Default: false. */
  relay?: boolean;
  /** The config file, from the folder of `main.ts`. Default: the nearest `fa-widget.config.js`. */
  config?: string | false;
  /** The target to play on, in place of each scenario's own. */
  target?: Target;
}

type PresetOptions = Options & AddonOptions;

// Storybook's Vitest addon loads the preset as a dev server does, but without a port.
const isDevServer = ({ configType, port }: Options) => configType === 'DEVELOPMENT' && !!port;

function rootOf({ configDir, widgets = '../widgets' }: PresetOptions): string {
  const root = resolve(configDir, widgets);
  if (existsSync(root) && statSync(root).isDirectory()) return realpathSync(root);
  throw new Error(
    `fa-widget-sdk/storybook: there is no folder "${root}". Set the addon's "widgets" option to your widgets' folder, from the folder of main.ts.`,
  );
}

/** The folders whose `boots` story was open for their first Record, and so has to stay. */
const stillBooting = new Set<string>();

const catalogOf = (options: PresetOptions, root = rootOf(options)) =>
  readCatalog(root, options.title ?? 'Widgets', stillBooting);

const escaped = (text: string) => text.replace(/[^\w/]/g, '\\$&');

/** The addon's Storybook preset, given the files that hold its other two parts. */
export const createPreset = (files: { manager: string; preview: string }) => ({
  managerEntries: (entries: string[] = []) => [...entries, files.manager],

  stories: (entries: StoriesEntry[] = [], options: PresetOptions): StoriesEntry[] => {
    const from = (folder: string) => withSlashes(relative(options.configDir, folder)) || '.';
    // Vitest takes each match for a test file, so only a dev server gets a pattern for later widgets.
    const patterns = isDevServer(options)
      ? [{ directory: from(rootOf(options)), files: `**/@(${ENTRY_FILES.join('|')})` }]
      : [];
    const others = catalogOf(options)
      .map(({ anchor }) => ({ directory: from(dirname(anchor)), files: basename(anchor) }))
      .filter(({ files }) => patterns.length === 0 || !ENTRY_FILES.includes(files));
    return [...entries, ...patterns, ...others];
  },

  experimental_indexers: (indexers: Indexer[] = [], options: PresetOptions): Indexer[] => {
    const root = rootOf(options);
    const anchors = catalogOf(options, root).map(({ anchor }) => escaped(withSlashes(anchor)));
    const later = `${escaped(withSlashes(root))}/(.*/)?(${ENTRY_FILES.map(escaped).join('|')})`;
    const scenarios: Indexer = {
      test: new RegExp(`^(${[later, ...anchors].join('|')})$`),
      createIndex(file) {
        const widget = catalogOf(options, root).find(({ anchor }) => anchor === resolve(file));
        return Promise.resolve(widget ? indexEntries(widget) : []);
      },
    };
    return [scenarios, ...indexers];
  },

  viteFinal: async (config: InlineConfig, options: PresetOptions): Promise<InlineConfig> => {
    const { mergeConfig } = await import('vite');
    const root = rootOf(options);
    const live = {
      relay: options.relay === true,
      keepBooting: (folder: string) => void stillBooting.add(folder),
      tellMoves: (moves: Moves) => options.channel?.emit(EVENTS.moved, moves),
      // Storybook itself notices only the files that its patterns match, and no scenario does.
      async reindex(anchor: string, removed: boolean) {
        const index = await options.presets.apply<StoryIndexGenerator>('storyIndexGenerator');
        const path = withSlashes(relative('', anchor));
        index.invalidate(path.startsWith('../') ? path : `./${path}`, removed);
        options.channel?.emit(STORY_INDEX_INVALIDATED);
      },
    };
    const plugin = widgetsPlugin({
      root,
      config: await loadConfig(options.configDir, options.config),
      target: options.target,
      catalog: () => catalogOf(options, root),
      live: isDevServer(options) ? live : undefined,
    });
    // Vite learns that it must convert React from a story that imports it, and there may be none.
    const framework = JSON.stringify(await options.presets.apply('framework'));
    const react = /react-vite/.test(framework) ? ['react', 'react-dom', 'react-dom/client'] : [];
    return mergeConfig(config, {
      plugins: [plugin],
      resolve: { alias: [{ find: PREVIEW_MODULE, replacement: files.preview }] },
      // Vite's scan reads widgets from disk, where they import nothing, so it has to be told.
      optimizeDeps: files.preview.endsWith('.js')
        ? { include: [PREVIEW_MODULE, ...react] }
        : { entries: [withSlashes(files.preview)] },
    } satisfies InlineConfig);
  },
});
