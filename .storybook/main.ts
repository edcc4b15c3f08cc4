import { defineMain } from '@storybook/react-vite/node';
import { pageScripts } from './page-script.ts';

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
  viteFinal: (config) => ({ ...config, plugins: [...(config.plugins ?? []), pageScripts()] }),
  typescript: { reactDocgen: false },
});
