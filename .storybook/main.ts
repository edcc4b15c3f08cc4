import { defineMain } from '@storybook/react-vite/node';
import { mergeConfig } from 'vite';
import { manualPages } from './manual/plugin.ts';
import { writeManualStubs } from './manual/write-stubs.ts';
import { pageScripts } from './page-script.ts';

writeManualStubs();

export default defineMain({
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: [
    '@storybook/addon-docs',
    '@storybook/addon-a11y',
    '@storybook/addon-vitest',
    {
      name: '../entries/storybook.ts',
      options: { widgets: '../examples/widgets', title: 'Example widgets' },
    },
  ],
  staticDirs: ['public'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (config) =>
    mergeConfig(config, {
      plugins: [pageScripts(), manualPages()],
      // A lower target rewrites light-dark(), which then ignores a scheme that a script has set.
      build: { cssTarget: 'esnext' },
      // Vite does not scan MDX, and would reload the page on meeting the Overview's imports.
      optimizeDeps: { include: ['stemmer', 'storybook/internal/csf'] },
      // Vite reloads the page when a report or a build is written into the project.
      server: { watch: { ignored: ['**/*report*.html', '**/storybook-static/**'] } },
    }),
  typescript: { reactDocgen: false },
});
