import type { TimerKind } from '../guest-protocol.ts';
import { LimitPassed } from './limit-passed.ts';

// As in browsers. It also lets a chain of zero timeouts end on a clock that stands still.
const FREE_NESTING = 5;
const NESTED_LEAST_MS = 4;

export interface Timer {
  id: number;
  due: number;
  /** Missing for a timeout. */
  period?: number;
  nesting: number;
}

/** When a widget's timers are due, in milliseconds since it started. The guest has the callbacks. */
export class Timers {
  readonly frames = new Set<number>();
  readonly #timers = new Map<number, Timer>();
  readonly #most: number;
  #nesting = 0;

  constructor(most: number) {
    this.#most = most;
  }

  /** Of timers due together, the one that was set first. */
  get next(): Timer | undefined {
    let next;
    for (const timer of this.#timers.values()) if (!next || timer.due < next.due) next = timer;
    return next;
  }

  set(id: number, kind: TimerKind, ms: number, elapsed: number): void {
    if (this.#timers.size + this.frames.size >= this.#most) throw new LimitPassed('timers');
    if (kind === 'frame') return void this.frames.add(id);
    const least = kind === 'interval' ? 1 : this.#nesting >= FREE_NESTING ? NESTED_LEAST_MS : 0;
    const delay = Math.max(Math.floor(ms) || 0, least);
    const period = kind === 'interval' ? delay : undefined;
    this.#timers.set(id, { id, due: elapsed + delay, period, nesting: this.#nesting + 1 });
  }

  clear(id: number): void {
    this.#timers.delete(id);
    this.frames.delete(id);
  }

  /** Takes the timer off the list, or moves it on, and runs its turn. */
  fire(timer: Timer, elapsed: number, turn: () => void): void {
    const { id, due, period } = timer;
    this.#timers.delete(id);
    if (period) {
      // An interval keeps its beat, and skips the beats that it has missed.
      const beats = Math.floor((elapsed - due) / period) + 1;
      this.#timers.set(id, { ...timer, due: due + beats * period });
    }
    this.#nesting = timer.nesting;
    turn();
    this.#nesting = 0;
  }
}
