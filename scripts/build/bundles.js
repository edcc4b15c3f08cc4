import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { ENTRIES, isExternal } from './project.js';

const { standalone, ...libraryEntries } = ENTRIES;
const SCENARIO_PAGE = 'packages/cli/src/browser/page/main.ts';

// Importing these registers elements. `sideEffects` in package.json names the folder they go to.
const DOM_MODULE = /\/packages\/(elements|renderer)\//;

/** Runs one build, and returns the files that went into it. */
async function bundle(outDir, entry, rolldownOptions, config) {
  const [{ output }] = await build({
    logLevel: 'warn',
    envDir: false,
    publicDir: false,
    ...config,
    build: {
      outDir,
      emptyOutDir: false,
      target: 'es2022',
      sourcemap: true,
      minify: false,
      reportCompressedSize: false,
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // An entry's 'use client' is kept, and the package checks see to that.
        checks: { pluginTimings: false, moduleLevelDirective: false },
        ...rolldownOptions,
      },
    },
  });
  return output.flatMap((file) => file.moduleIds ?? []);
}

/** Every entry for Node and bundlers, in one build, so that they share one copy of each module. */
export async function buildLibrary(dist) {
  const files = await bundle(dist, libraryEntries, {
    external: isExternal,
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: ({ moduleIds }) =>
        `${moduleIds.some((id) => DOM_MODULE.test(id.replaceAll('\\', '/'))) ? 'dom' : 'chunks'}/[name]-[hash].js`,
    },
  });
  await chmod(join(dist, 'cli.js'), 0o755);
  return files;
}

/** Minified, with every dependency inside. */
const forBrowser = (outDir, entries) =>
  bundle(
    outDir,
    entries,
    {
      // Without this, what lazy chunks share with an entry becomes many small files to fetch first.
      preserveEntrySignatures: 'allow-extension',
      output: { minify: true, comments: false, chunkFileNames: '[name]-[hash].js' },
    },
    { define: { 'process.env.NODE_ENV': '"production"' } },
  );

/** For a plain page. The main entry lies beside the elements, so that only a chat pays for it. */
export const buildStandalone = (dist) =>
  forBrowser(join(dist, 'standalone'), { 'fa-widget-sdk': standalone, tools: ENTRIES.index });

/** The page on which the command line plays scenarios in a browser. */
export const buildScenarioPage = (dist) =>
  forBrowser(join(dist, 'scenario-page'), { main: SCENARIO_PAGE });
