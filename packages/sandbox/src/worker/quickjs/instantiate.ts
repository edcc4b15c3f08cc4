import loadGlue from '@jitl/quickjs-wasmfile-release-sync/emscripten-module';
import { IMPORTS, PAGE_BYTES, type Build, type Tracker } from './build.ts';

const INITIAL_PAGES = 256;
const MOST_PAGES = 32_768;
/** Where `tm_gmtoff` lies in C's `struct tm`. QuickJS reads no other field. */
const TM_GMTOFF = 36;

export type Glue = Awaited<ReturnType<typeof loadGlue>>;

/** All that a QuickJS instance learns of the world. */
export interface Environment {
  now(): number;
  /** Milliseconds east of UTC. */
  zoneOffset(time: number): number;
  outOfMemory(): void;
  /** See `Build.link`. The engine may be anywhere, so it must not be entered from here. */
  pollInside(): void;
}

export interface Instance {
  glue: Glue;
  /** Puts it in the function table, and returns the pointer by which C can call it. */
  pointerTo(track: Tracker): number;
}

/** A blank instance. Its memory has a hard cap, since QuickJS's own memory limit does not hold. */
export async function instantiate(
  build: Build,
  memoryBytes: number,
  environment: Environment,
): Promise<Instance> {
  const maximum = Math.min(Math.floor(memoryBytes / PAGE_BYTES), MOST_PAGES);
  const memory = build.newMemory({ initial: INITIAL_PAGES, maximum });
  let exports: WebAssembly.Exports | undefined;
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
      const pollInside = () => environment.pollInside();
      exports = build.link(imports, { maximumPages: maximum, pollInside });
      done({ exports });
      return exports;
    },
  });
  const table = exports!.table as WebAssembly.Table;
  return {
    glue,
    pointerTo(track) {
      const slot = table.grow(1);
      table.set(slot, build.tableEntry(track));
      return slot;
    },
  };
}
