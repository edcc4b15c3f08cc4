import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { materialIcons } from './packages/renderer/build/material-icons.ts';
import { sandboxBundles } from './packages/sandbox/build/sandbox-bundles.ts';
import { minifyCss } from './scripts/build/minify-css.ts';

const entries = fileURLToPath(new URL('entries', import.meta.url));

/** What the build, the tests and Storybook share, so that the code which is tested is the code which ships. */
export default defineConfig({
  plugins: [sandboxBundles(), materialIcons, minifyCss],
  resolve: {
    alias: [
      { find: /^fa-widget-sdk$/, replacement: `${entries}/index.ts` },
      { find: /^fa-widget-sdk\/([a-z]+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
});
