import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { exportTable } from './export-table.ts';

const PREFIX = 'virtual:fa-sandbox/';

type Watch = (file: string) => void;

/** Bundles a source file to a classic script that leaves its exports in `bundle`. */
async function bundle(entry: string, watch: Watch): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [sandboxBundles(watch), withoutWasmUrl],
    build: {
      write: false,
      target: 'es2022',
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

const TEXTS: Record<string, (watch: Watch) => Promise<string>> = {
  worker: (watch) => bundle('worker/main.ts', watch),
  guest: async (watch) =>
    `((native, nativeCompare) => {'use strict';${await bundle('guest/main.ts', watch)}\nreturn bundle.receive})`,
  // Gzip before base64: a server's gzip undoes base64's growth, but finds few repeats through it.
  async wasm() {
    const file = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
    return gzipSync(exportTable(await readFile(file), 'table'), { level: 9 }).toString('base64');
  },
};

/**
 * Serves the worker, the guest API and QuickJS as strings (see `src/bundles.d.ts`), so that the
 * published package needs nothing of its user's bundler.
 */
export function sandboxBundles(watch?: Watch): Plugin {
  return {
    name: 'fa-sandbox-bundles',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    async load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const text = await TEXTS[id.slice(PREFIX.length + 1)]?.(
        watch ?? ((file) => this.addWatchFile(file)),
      );
      return { code: `export default ${JSON.stringify(text)};`, map: { mappings: '' } };
    },
  };
}
