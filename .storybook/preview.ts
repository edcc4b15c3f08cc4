import '@fontsource/inter/400.css';
import '@fontsource/inter/500.css';
import '@fontsource/inter/600.css';
import '@fontsource/inter/700.css';
import '@fontsource/roboto/400.css';
import '@fontsource/roboto/500.css';
import '@fontsource/roboto/700.css';
import addonA11y from '@storybook/addon-a11y';
import addonDocs from '@storybook/addon-docs';
import { definePreview } from '@storybook/react-vite';
import addonMsw from 'msw-storybook-addon';
import { startMsw } from './network.ts';
import { globalTypes, initialGlobals, restartOnManual } from './toolbar.ts';

// The addon reads `renderer`, but leaves it out of its types.
const docs: object = {
  renderer: async () => (await import('./docs-renderer.tsx')).docsRenderer(),
};

export default definePreview({
  addons: [addonDocs(), addonA11y(), addonMsw(startMsw)],
  decorators: [restartOnManual],
  initialGlobals,
  globalTypes,
  parameters: {
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    docs,
    options: {
      storySort: {
        order: [
          'Welcome',
          ['Chat', 'Playground'],
          'Manual',
          'Paths',
          [
            'Overview',
            'Presenting',
            'Review',
            'Secrets',
            'Running tool calls',
            'Editing and own tools',
            'Events',
            'Conversation',
            'Tile and storage',
            'Bridge',
            'First screen',
            'Playground',
          ],
          'MCP',
          '*',
        ],
      },
    },
  },
});
