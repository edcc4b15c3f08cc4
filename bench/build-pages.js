import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const STANDALONE = {
  'fa-widget-sdk/standalone': '/standalone/fa-widget-sdk.js',
  'fa-widget-sdk/standalone/tools': '/standalone/tools.js',
};

/** Production bundles of the peers, beside our standalone build exactly as it is shipped. */
export async function buildPages(dist, outDir) {
  await build({
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('page', import.meta.url)),
    build: {
      outDir,
      modulePreload: false,
      rolldownOptions: {
        input: [
          'chat.js',
          'data.js',
          'engine.js',
          'limits.js',
          'list.js',
          'streamdown.js',
          'mcp.js',
          'widgets.js',
        ],
        preserveEntrySignatures: 'exports-only',
        external: Object.keys(STANDALONE),
        output: {
          entryFileNames: '[name].js',
          paths: STANDALONE,
        },
      },
    },
  });
  await cp(join(dist, 'standalone'), join(outDir, 'standalone'), { recursive: true });
}
