import guestParts from 'virtual:fa-sandbox-module/guest';
import { MIN_MEMORY_BYTES } from '../../limits.ts';
import type { Build } from './build.ts';
import { Context, type Outcome, type Value } from './context.ts';
import { instantiate, type Glue } from './instantiate.ts';
import { enableInterrupts } from './rejection-tracker.ts';

/** The ids of the functions that the guest API is given, in the order it takes them. */
export const NATIVES = { ask: 1, compare: 2 };

const CHUNK_BYTES = 4096;
/** Larger than any gap in a fresh heap, so that a block of this size comes from its end. */
const PROBE_BYTES = 256 * 1024;

/**
 * QuickJS with the guest API installed and no widget yet, as a copy of its memory. A widget starts
 * by copying it back, which is far quicker than building a context and parsing the API again.
 */
export interface Image {
  build: Build;
  /** The parts of the memory that are not zero, by address. */
  chunks: Map<number, Uint8Array>;
  context: Pick<Context, 'runtime' | 'pointer'>;
  /** The guest's entry point. */
  receive: Value;
  /** A function that returns the current stack. */
  trace: Value;
  interruptField: number;
}

function copyMemory(glue: Glue): Image['chunks'] {
  const probe = glue._malloc(PROBE_BYTES);
  glue._free(probe);
  const words = new Int32Array(glue.HEAPU8.buffer, 0, (probe + 2 * PROBE_BYTES) >> 2);
  const chunks = new Map<number, Uint8Array>();
  for (let word = 0; word < words.length; word++) {
    if (words[word] === 0) continue;
    const start = word * 4 - ((word * 4) % CHUNK_BYTES);
    chunks.set(start, glue.HEAPU8.slice(start, start + CHUNK_BYTES));
    word = (start + CHUNK_BYTES) / 4 - 1;
  }
  return chunks;
}

export async function prepareImage(build: Build): Promise<Image> {
  const nowhere = { now: () => 0, zoneOffset: () => 0, outOfMemory() {}, pollInside() {} };
  const { glue } = await instantiate(build, MIN_MEMORY_BYTES, nowhere);
  const context = new Context(glue);
  const valueOf = (outcome: Outcome) => {
    if (outcome.threw) throw new Error(context.readString(outcome.value));
    return outcome.value;
  };
  const natives = Object.values(NATIVES).map((id) =>
    context.ffi.QTS_NewFunction(context.pointer, 'native', 0, false, id as never),
  );
  const exported = context.ffi.QTS_NewObject(context.pointer);
  const install = (script: string) => {
    const part = valueOf(context.evaluate(script, 'jsr'));
    const returned = valueOf(context.call(part, exported, ...natives));
    context.free(part);
    return returned;
  };
  const receive = guestParts.map(install).at(-1)!;
  const trace = valueOf(context.evaluate('(Own => () => new Own().stack)(Error)', 'jsr'));
  const interruptField = enableInterrupts(glue, context);
  const { runtime, pointer } = context;
  const chunks = copyMemory(glue);
  return { build, chunks, context: { runtime, pointer }, receive, trace, interruptField };
}
