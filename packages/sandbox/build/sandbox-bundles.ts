import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, type LibraryOptions, type Plugin, type Rolldown } from 'vite';
import { exportTable } from './export-table.ts';
import { plainScript } from './plain-script.ts';

const PREFIX = 'virtual:fa-sandbox';

type Watch = (file: string) => void;

const sourceAt = (file: string) => fileURLToPath(new URL(`../src/${file}`, import.meta.url));

async function buildChunks(lib: LibraryOptions, watch: Watch, target = 'es2022') {
  const [{ output }] = (await build({
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [sandboxBundles(watch), withoutWasmUrl],
    build: { write: false, target, minify: true, lib },
  })) as [Rolldown.RolldownOutput];
  const chunks = output.filter((file) => file.type === 'chunk');
  for (const id of chunks.flatMap(({ moduleIds }) => moduleIds))
    if (!id.startsWith('\0')) watch(id);
  return chunks;
}

/** Bundles a source file to a classic script that leaves its exports in `bundle`. */
async function bundle(entry: string, watch: Watch, target?: string): Promise<string> {
  const lib: LibraryOptions = { entry: sourceAt(entry), formats: ['iife'], name: 'bundle' };
  return (await buildChunks(lib, watch, target))[0]!.code;
}

/**
 * To parse a script, QuickJS takes far more memory than the script then needs, and every widget
 * gets a copy of that memory. Parts that are parsed one after the other use the same again.
 */
const GUEST_PARTS = ['main', 'intl', 'view/view', 'web/url', 'web/globals', 'services'];

/** Each part after those that it imports, as a function of the exports so far and the natives. */
async function guestParts(watch: Watch): Promise<string[]> {
  const entry = GUEST_PARTS.map((part) => sourceAt(`guest/${part}.ts`));
  const chunks = await buildChunks({ entry, formats: ['cjs'] }, watch);
  const parts = new Map<string, string>();
  const add = (name: string) => {
    const { imports, code } = chunks.find(({ fileName }) => fileName === name)!;
    for (const other of imports) if (!parts.has(other)) add(other);
    parts.set(
      name,
      `((__parts,native,nativeCompare)=>{'use strict';const exports=__parts['./${name}']={},require=(name)=>__parts[name];${code}\nreturn exports.receive})`,
    );
  };
  add(chunks.find(({ name, isEntry }) => isEntry && name === 'main')!.fileName);
  return [...parts.values()];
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
  '-module/guest': async (watch) => `export default ${JSON.stringify(await guestParts(watch))};`,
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
