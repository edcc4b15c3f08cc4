import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const STANDALONE = 'fa-widget-sdk/standalone';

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
        input: ['data.js', 'engine.js', 'limits.js', 'list.js', 'mcp.js', 'widgets.js'],
        preserveEntrySignatures: 'exports-only',
        external: [STANDALONE],
        output: {
          entryFileNames: '[name].js',
          paths: { [STANDALONE]: '/standalone/fa-widget-sdk.js' },
        },
      },
    },
  });
  await cp(join(dist, 'standalone'), join(outDir, 'standalone'), { recursive: true });
}
