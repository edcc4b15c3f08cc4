import type { SandboxLimits } from '../limits.ts';
import { LimitPassed } from './limit-passed.ts';

/** Counts a widget's service calls against its limits. */
export class CallBudget {
  readonly #limits: SandboxLimits;
  readonly #pending = new Set<number>();
  #second = { start: 0, calls: 0 };

  constructor(limits: SandboxLimits) {
    this.#limits = limits;
  }

  open(callId: number, elapsed: number): void {
    if (this.#pending.size >= this.#limits.pendingCalls) throw new LimitPassed('pendingCalls');
    if (elapsed - this.#second.start >= 1000) this.renew(elapsed);
    if (++this.#second.calls > this.#limits.callsPerSecond) throw new LimitPassed('callsPerSecond');
    this.#pending.add(callId);
  }

  close(callId: number): void {
    this.#pending.delete(callId);
  }

  /** Starts a new second. Events do, since any number of them fit in one virtual moment. */
  renew(elapsed: number): void {
    this.#second = { start: elapsed, calls: 0 };
  }
}
