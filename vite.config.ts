import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { mcpPages } from './packages/elements/build/mcp-pages.ts';
import { materialIcons } from './packages/renderer/build/material-icons.ts';
import { sandboxBundles } from './packages/sandbox/build/sandbox-bundles.ts';
import { minifyCss } from './scripts/build/minify-css.ts';

const entries = fileURLToPath(new URL('entries', import.meta.url));

const sourcePlugins = () => [sandboxBundles(), materialIcons, minifyCss];

/** What the build, the tests and Storybook share, so that the code which is tested is the code which ships. */
export default defineConfig({
  plugins: [...sourcePlugins(), mcpPages(sourcePlugins)],
  resolve: {
    alias: [
      { find: /^fa-widget-sdk$/, replacement: `${entries}/index.ts` },
      { find: /^fa-widget-sdk\/([a-z]+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
});
