import { processorTime } from '../processor-time.ts';

/** Ordinary code reaches the next poll well within this time, even on a clock that counts in 1 ms. */
const ORDINARY_GAP_MS = 2;
/** However little of it was plainly the widget's, a turn ends after this many times its limit. */
const PATIENCE = 4;

/**
 * Tells how long a turn has worked, as against how long it has lasted. The engine polls after every
 * 10,000 steps, so a long gap among short ones is time in which the thread did not run: the machine
 * was busy, or the process was paused. Long gaps in a row are the widget's own slow steps.
 */
export class WorkMeter {
  readonly #limitMs: number;
  readonly #processorTime = processorTime();
  #lastPoll: number;
  #lastGap = 0;
  #gapBefore = 0;
  #worked = 0;
  #lasted = 0;

  constructor(limitMs: number, now: number) {
    this.#limitMs = limitMs;
    this.#lastPoll = now;
  }

  /** Takes in a poll, and says whether the turn has passed its limit. */
  isSpent(now: number): boolean {
    const limit = this.#limitMs;
    const gap = now - this.#lastPoll;
    const usual = Math.max(this.#lastGap, this.#gapBefore);
    this.#worked += gap <= ORDINARY_GAP_MS ? gap : Math.min(gap, usual);
    this.#lasted += Math.min(gap, limit);
    this.#lastPoll = now;
    this.#gapBefore = this.#lastGap;
    this.#lastGap = gap;
    if (this.#worked <= limit && this.#lasted <= limit * PATIENCE) return false;
    return this.#processorTime === undefined || processorTime()! - this.#processorTime > limit;
  }
}
