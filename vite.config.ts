import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { sandboxBundles } from './packages/sandbox/build/sandbox-bundles.ts';

const entries = fileURLToPath(new URL('entries', import.meta.url));

/** What the build, the tests and Storybook share: the public names resolve to their sources. */
export default defineConfig({
  plugins: [sandboxBundles()],
  resolve: {
    alias: [
      { find: /^fa-widget-sdk$/, replacement: `${entries}/index.ts` },
      { find: /^fa-widget-sdk\/([a-z]+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
});
