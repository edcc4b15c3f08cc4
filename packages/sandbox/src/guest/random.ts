const { imul } = Math;
let state = 0;
let first = 0;

export const hasDrawnRandom = () => state !== first;

/** Mulberry32. */
export function nextWord(): number {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
  return (mixed ^ (mixed >>> 14)) >>> 0;
}

/**
 * Replaces `Math.random`, on the real clock too: every widget starts from one copy of the engine's
 * memory, so QuickJS's own generator would give them all the same numbers.
 */
export function seedRandom(seed: number): void {
  state = first = seed | 0;
  Math.random = function random() {
    return (nextWord() * 2 ** 21 + (nextWord() >>> 11)) / 2 ** 53;
  };
}
