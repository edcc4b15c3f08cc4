import { chmod } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import * as domGlobals from './dom-globals.js';
import { facades } from './facades.js';
import { ENTRIES, isExternal, ROOT } from './project.js';

const { standalone, ...libraryEntries } = ENTRIES;
const SCENARIO_PAGE = join(ROOT, 'packages/cli/src/browser/page/main.ts');
const HASHED = '[name]-[hash].js';
const DOM_GLOBALS = Object.fromEntries(
  Object.keys(domGlobals).map((name) => [name, [join(ROOT, 'scripts/build/dom-globals.js'), name]]),
);

// A peer only for its types. The command line has a copy, so that `npx` needs nothing installed.
const MCP_SDK = '@modelcontextprotocol/server';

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
    external: (id) => isExternal(id) && !id.startsWith(MCP_SDK),
    output: {
      entryFileNames: '[name].js',
      chunkFileNames: ({ moduleIds }) =>
        `${moduleIds.some((id) => DOM_MODULE.test(id.replaceAll('\\', '/'))) ? 'dom' : 'chunks'}/${HASHED}`,
    },
  });
  await chmod(join(dist, 'cli.js'), 0o755);
  return files;
}

/** Builds each of `{fileName: module}` minified, with every dependency inside. */
const forBrowser = (outDir, files) =>
  bundle(
    outDir,
    Object.values(files),
    {
      preserveEntrySignatures: 'allow-extension',
      transform: { inject: DOM_GLOBALS },
      output: { minify: true, comments: false, entryFileNames: HASHED, chunkFileNames: HASHED },
    },
    { plugins: [facades(files)], define: { 'process.env.NODE_ENV': '"production"' } },
  );

/** For a plain page. The main entry lies beside the elements, so that only a chat pays for it. */
export const buildStandalone = (dist) =>
  forBrowser(join(dist, 'standalone'), {
    'fa-widget-sdk.js': standalone,
    'tools.js': ENTRIES.index,
  });

/** The page on which the command line plays scenarios in a browser. */
export const buildScenarioPage = (dist) =>
  forBrowser(join(dist, 'scenario-page'), { 'main.js': SCENARIO_PAGE });
