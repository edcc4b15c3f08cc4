import gzippedWasm from 'virtual:fa-sandbox/wasm';
import type { Build } from './build.ts';

/**
 * Only WebAssembly functions can go in a table. This module turns one from JavaScript into one:
 * `(module (func (export "f") (import "m" "f") (param i32 i64 i64 i32 i32)))`
 */
// prettier-ignore
const ADAPTER = Uint8Array.of(
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 9, 1, 0x60, 5, 0x7f, 0x7e, 0x7e, 0x7f, 0x7f, 0,
  2, 7, 1, 1, 0x6d, 1, 0x66, 0, 0,
  7, 5, 1, 1, 0x66, 0, 0,
);

async function unpackWasm(): Promise<ArrayBuffer> {
  const binary = atob(gzippedWasm);
  const gzipped = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) gzipped[at] = binary.charCodeAt(at);
  if (globalThis.process) {
    // Node's web streams take longer to load than all the rest of the start.
    const { gunzipSync } = globalThis.process.getBuiltinModule('node:zlib');
    return new Uint8Array(gunzipSync(gzipped)).buffer;
  }
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream).arrayBuffer();
}

export async function loadWasmBuild(): Promise<Build> {
  const module = await WebAssembly.compile(await unpackWasm());
  const adapter = new WebAssembly.Module(ADAPTER);
  return {
    newMemory: (pages) => new WebAssembly.Memory(pages),
    link: (imports) => new WebAssembly.Instance(module, imports).exports,
    tableEntry: (f) => new WebAssembly.Instance(adapter, { m: { f } }).exports.f,
  };
}
