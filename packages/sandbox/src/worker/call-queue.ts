import type { SandboxLimits } from '../limits.ts';
import type { Effect } from '../worker-protocol.ts';
import { LimitPassed } from './limit-passed.ts';

type Call = Extract<Effect, { type: 'call' }>;

/** The host works on this many calls of one widget at a time. The rest wait their turn. */
const MOST_UNDER_WAY = 100;

const sizeOf = ({ method, args }: Call) => method.length + args.length;

/** Counts a widget's service calls against its limits, and spreads out a burst of them. */
export class CallQueue {
  readonly #limits: SandboxLimits;
  readonly #send: (call: Call) => void;
  readonly #waiting: Call[] = [];
  #waitingBytes = 0;
  #underWay = 0;
  #second = { start: 0, calls: 0 };

  constructor(limits: SandboxLimits, send: (call: Call) => void) {
    this.#limits = limits;
    this.#send = send;
  }

  open(call: Call, elapsed: number): void {
    const { pendingCalls, callsPerSecond, outputBytes } = this.#limits;
    if (this.#underWay + this.#waiting.length >= pendingCalls)
      throw new LimitPassed('pendingCalls');
    if (elapsed - this.#second.start >= 1000) this.renew(elapsed);
    if (++this.#second.calls > callsPerSecond) throw new LimitPassed('callsPerSecond');
    this.#waiting.push(call);
    this.#waitingBytes += sizeOf(call);
    if (this.#waitingBytes > outputBytes) throw new LimitPassed('outputBytes');
    this.#sendNext();
  }

  /** A call has been answered. */
  close(): void {
    this.#underWay--;
    this.#sendNext();
  }

  /** Starts a new second. Events do, since any number of them fit in one virtual moment. */
  renew(elapsed: number): void {
    this.#second = { start: elapsed, calls: 0 };
  }

  #sendNext(): void {
    const call = this.#underWay < MOST_UNDER_WAY && this.#waiting.shift();
    if (!call) return;
    this.#waitingBytes -= sizeOf(call);
    this.#underWay++;
    this.#send(call);
  }
}
