import { limitError, sandboxError, type SandboxError } from '../errors.ts';
import type { SandboxLimits } from '../limits.ts';
import type { GuestSetup } from '../worker-protocol.ts';
import { LimitPassed } from './limit-passed.ts';
import { placeOf, placeOfEmptyLoop } from './widget-script.ts';
import { WorkMeter } from './work-meter.ts';

/** Lets the page's watchdog know that the engine is not stuck. */
export type Pulse = (now: number) => void;

/** What Chromium and Safari, and then Firefox, say when their own stack overflows. */
const HOST_OVERFLOW = /call stack size|too much recursion/;

/** A longer gap between two polls from inside a built-in is a pause of the process. */
const LONGEST_INSIDE_GAP_MS = 100;

/** Runs widget code against the clock, and turns whatever ends it into an error. */
export class Turns {
  /** Set while a tree is being serialised, when an overflow means that the tree is too deep. */
  rendering = false;
  readonly #limits: SandboxLimits;
  readonly #source: string;
  readonly #trace: () => string;
  readonly #pulse: Pulse;
  #meter: WorkMeter | undefined;
  /** The time in built-ins since the engine last polled by itself, and when it was last added to. */
  #inBuiltIn: { ms: number; at: number } | undefined;
  #tracing = false;

  constructor({ limits, source }: GuestSetup, trace: () => string, pulse: Pulse) {
    this.#pulse = pulse;
    this.#source = source;
    this.#limits = limits;
    this.#trace = trace;
  }

  /** Returns the error that stopped the widget, if one did. */
  run(turn: () => void): SandboxError | undefined {
    this.#meter = new WorkMeter(this.#limits.turnMs, performance.now());
    this.#inBuiltIn = undefined;
    this.rendering = false;
    try {
      turn();
      return undefined;
    } catch (error) {
      return this.#explain(error);
    }
  }

  checkTime(): void {
    if (this.#tracing) return;
    const now = performance.now();
    this.#inBuiltIn = undefined;
    this.#pulse(now);
    if (this.#meter?.isSpent(now)) throw this.located(new LimitPassed('turnMs'));
  }

  /** Stands in for the watchdog on the page's own thread, where there is no worker to end. */
  checkBuiltIn(): void {
    const at = performance.now();
    const before = this.#inBuiltIn ?? { ms: 0, at };
    this.#inBuiltIn = { ms: before.ms + Math.min(at - before.at, LONGEST_INSIDE_GAP_MS), at };
    if (this.#inBuiltIn.ms > this.#limits.turnMs) throw new LimitPassed('turnMs', '');
  }

  /** Notes where the widget is. Must be called before the error unwinds the engine. */
  located(error: unknown): unknown {
    if (!(error instanceof LimitPassed) || this.#tracing) return error;
    this.#tracing = true;
    try {
      error.guestStack ??= this.#trace();
    } catch {
      // There was no memory or stack left to ask with. The error goes without its place.
    }
    return error;
  }

  #explain(error: unknown): SandboxError {
    if (error instanceof LimitPassed) {
      return {
        ...limitError(error.limit, this.#limits),
        ...placeOf(error.guestStack ?? ''),
        ...(error.limit === 'turnMs' && placeOfEmptyLoop(this.#source)),
      };
    }
    if (HOST_OVERFLOW.test(String(error))) {
      return limitError(this.rendering ? 'treeDepth' : 'stackBytes', this.#limits);
    }
    return sandboxError('boot-failed', `The widget's engine crashed: ${String(error)}`);
  }
}
