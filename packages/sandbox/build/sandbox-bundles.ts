import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { exportTable } from './export-table.ts';
import { plainScript } from './plain-script.ts';

const PREFIX = 'virtual:fa-sandbox';

type Watch = (file: string) => void;

/** Bundles a source file to a classic script that leaves its exports in `bundle`. */
async function bundle(entry: string, watch: Watch, target = 'es2022'): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [sandboxBundles(watch), withoutWasmUrl],
    build: {
      write: false,
      target,
      minify: true,
      lib: {
        entry: fileURLToPath(new URL(`../src/${entry}`, import.meta.url)),
        formats: ['iife'],
        name: 'bundle',
      },
    },
  })) as [Rolldown.RolldownOutput];
  output[0].moduleIds.filter((id) => !id.startsWith('\0')).forEach((id) => watch(id));
  return output[0].code;
}

/** Emscripten's glue names its .wasm file by URL, which would inline the file a second time. */
const withoutWasmUrl: Plugin = {
  name: 'fa-sandbox-without-wasm-url',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('emscripten-module') ? code.replaceAll('import.meta.url', '""') : undefined,
};

async function readWasm(): Promise<Buffer> {
  const file = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  return exportTable(await readFile(file), 'table');
}

const asText = (text: string) => `export default ${JSON.stringify(text)};`;

/** The code of each module, by what follows the prefix. */
const MODULES: Record<string, (watch: Watch) => Promise<string>> = {
  '/worker': async (watch) => asText(await bundle('worker/main.ts', watch)),
  '/guest': async (watch) =>
    asText(
      `((native, nativeCompare) => {'use strict';${await bundle('guest/main.ts', watch)}\nreturn bundle.receive})`,
    ),
  '/packed-view': async (watch) => asText(await bundle('guest/packed-view.ts', watch, 'es2020')),
  // Gzip before base64: a server's gzip undoes base64's growth, but finds few repeats through it.
  '/wasm': async () => asText(gzipSync(await readWasm(), { level: 9 }).toString('base64')),
  '-module/quickjs': async () => plainScript(await readWasm()),
  '-module/plain': async (watch) =>
    `${await bundle('worker/plain-main.ts', watch)}\nexport default bundle.spawn;`,
};

/**
 * Serves the worker, the guest API and QuickJS as modules (see `src/bundles.d.ts`), so that the
 * published package needs nothing of its user's bundler.
 */
export function sandboxBundles(watch?: Watch): Plugin {
  return {
    name: 'fa-sandbox-bundles',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const code = await MODULES[id.slice(PREFIX.length + 1)]?.(
        watch ?? ((file) => this.addWatchFile(file)),
      );
      return code && { code, map: { mappings: '' } };
    },
  };
}
