import loadGlue from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';

const PAGE_BYTES = 65_536;
const INITIAL_PAGES = 256;
const MOST_PAGES = 32_768;
/** Where `tm_gmtoff` lies in C's `struct tm`. QuickJS reads no other field. */
const TM_GMTOFF = 36;

/** The build's minified import names. The dependency is pinned, and the tests cover each one. */
const IMPORTS = { dateNow: 'p', localTime: 'm', resizeHeap: 'k' } as const;

export type Glue = Awaited<ReturnType<typeof loadGlue>>;

/** All that a QuickJS instance learns of the world. */
export interface Environment {
  now(): number;
  /** Milliseconds east of UTC. */
  zoneOffset(time: number): number;
  outOfMemory(): void;
}

export interface Instance {
  glue: Glue;
  memory: WebAssembly.Memory;
  table: WebAssembly.Table;
}

/** A blank instance. Its memory has a hard cap, since QuickJS's own memory limit does not hold. */
export async function instantiate(
  module: WebAssembly.Module,
  memoryBytes: number,
  environment: Environment,
): Promise<Instance> {
  const maximum = Math.min(Math.floor(memoryBytes / PAGE_BYTES), MOST_PAGES);
  const memory = new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum });
  let instance: WebAssembly.Instance | undefined;
  const glue = await loadGlue({
    wasmMemory: memory,
    instantiateWasm(imports, done) {
      const [defaults] = Object.values(imports) as [WebAssembly.ModuleImports];
      const resizeHeap = defaults[IMPORTS.resizeHeap] as (bytes: number) => boolean;
      Object.assign(defaults, {
        [IMPORTS.dateNow]: () => environment.now(),
        [IMPORTS.localTime](seconds: bigint, tm: number) {
          const offset = environment.zoneOffset(Number(seconds) * 1000);
          new DataView(memory.buffer).setInt32(tm + TM_GMTOFF, offset / 1000, true);
        },
        [IMPORTS.resizeHeap]: (bytes: number) => resizeHeap(bytes) || environment.outOfMemory(),
      });
      instance = new WebAssembly.Instance(module, imports);
      done(instance);
      return instance.exports;
    },
  });
  return { glue, memory, table: instance!.exports.table as WebAssembly.Table };
}
