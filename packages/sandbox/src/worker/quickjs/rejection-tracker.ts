// The binding does not export JS_SetHostPromiseRejectionTracker, and no script can see the promise
// of an async function that nobody awaits. That setter only stores a function pointer in the
// runtime, two fields after the interrupt handler, so the pointer is stored from here instead.
import type { Context, Value } from './context.ts';
import type { Glue, Instance } from './instantiate.ts';

const RUNTIME_WORDS = 128;
const TRACKER_AFTER_INTERRUPT = 2;

const runtimeFields = (glue: Glue, context: Context) =>
  new Uint32Array(glue.HEAPU8.buffer, context.runtime, RUNTIME_WORDS);

/** Turns the interrupt handler on, and returns which field of the runtime that changed. */
export function enableInterrupts(glue: Glue, context: Context): number {
  const fields = runtimeFields(glue, context);
  const before = fields.slice();
  context.ffi.QTS_RuntimeEnableInterruptHandler(context.runtime);
  return fields.findIndex((field, index) => field !== before[index]);
}

/** Rejected promises that have no handler yet. Holding each keeps its address from being reused. */
export type Rejections = Map<bigint, { promise: Value; reason: Value }>;

export function trackRejections(
  { glue, pointerTo }: Instance,
  context: Context,
  interruptField: number,
): Rejections {
  const rejections: Rejections = new Map();
  const track = (_context: number, promise: bigint, reason: bigint, handled: number) => {
    if (!handled) {
      rejections.set(promise, { promise: context.keep(promise), reason: context.keep(reason) });
      return;
    }
    for (const value of Object.values(rejections.get(promise) ?? {})) context.free(value);
    rejections.delete(promise);
  };
  runtimeFields(glue, context)[interruptField + TRACKER_AFTER_INTERRUPT] = pointerTo(track);
  return rejections;
}
