import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Target } from '@fa-widget/core';
import { globalTypes, initialGlobals } from '@fa-widget/storybook/toolbar';
import { shippedFile } from '../shipped-files.ts';

const SIDEBAR_PX = 240;
/** A widget of the default width, with its frame and the stage's margin. */
const CANVAS_PX = 444;
/** A launcher tile of the default size beside its app, with the gap and a scroll bar. */
const TILE_PX = 204;
const PANEL_PX = { least: 340, most: 520 };

const literal = (value: unknown) => JSON.stringify(value);

/** The files of a Storybook project in `home` that shows the widgets in `folder`. */
export function projectFiles(
  home: string,
  folder: string,
  builder: string,
  config?: string,
  target?: Target,
) {
  const sdk = dirname(shippedFile('package.json'));
  const main = {
    // Scenarios draw themselves, so no framework is needed but this empty one.
    framework: join(home, 'framework'),
    stories: [],
    addons: [
      {
        name: shippedFile('storybook'),
        options: { widgets: folder, title: '', relay: true, config: config ?? false, target },
      },
    ],
    core: {
      builder: pathToFileURL(builder).href,
      disableTelemetry: true,
      disableWhatsNewNotifications: true,
      disableProjectJson: true,
    },
    features: {
      actions: false,
      backgrounds: false,
      changeDetection: false,
      controls: false,
      measure: false,
      outline: false,
      viewport: false,
      sidebarOnboardingChecklist: false,
      menuOnboardingChecklist: false,
    },
  };
  const server = {
    cors: false,
    fs: { allow: [home, join(sdk, 'dist'), ...(config ? [config] : [])] },
  };
  return {
    'package.json': literal({ name: 'fa-widget-dev', private: true, type: 'module' }),
    'framework/preset.js': 'export default {};',
    '.storybook/main.js': `export default {
      ...${literal(main)},
      viteFinal: (config) => ({
        ...config,
        server: { ...config.server, ...${literal(server)} },
        optimizeDeps: { ...config.optimizeDeps, noDiscovery: true },
      }),
    };`,
    '.storybook/preview.js': `import ${literal(shippedFile('fonts.css'))};
      export default {
        ...${literal({ globalTypes, initialGlobals })},
        renderToCanvas: ({ showMain }) => showMain(),
      };`,
    '.storybook/manager.js': `import { addons } from 'storybook/manager-api';
      import { create, themes } from 'storybook/theming';
      const room = innerWidth - ${SIDEBAR_PX + CANVAS_PX};
      addons.setConfig({
        theme: create({ base: themes.normal.base, brandTitle: 'Fa widgets' }),
        selectedPanel: 'fa-widget/panel',
        toolbar: { zoom: { hidden: true } },
        layout: {
          navSize: ${SIDEBAR_PX},
          panelPosition: room < ${PANEL_PX.least} ? 'bottom' : 'right',
          rightPanelWidth: Math.max(${PANEL_PX.least}, Math.min(room - ${TILE_PX}, ${PANEL_PX.most})),
        },
      });`,
  };
}
