/** So short that the engine's own search for it cannot be made slow. */
const HEAD_LENGTH = 16;

/** For each prefix of `text`, the length of the longest shorter prefix that it ends in. */
function bordersOf(text: string): Uint32Array {
  const borders = new Uint32Array(text.length + 1);
  for (let at = 1, length = 0; at < text.length; at++) {
    while (length > 0 && text[at] !== text[length]) length = borders[length]!;
    if (text[at] === text[length]) length++;
    borders[at + 1] = length;
  }
  return borders;
}

/**
 * A text to look for, by Knuth–Morris–Pratt. A widget chooses both its own secrets and what is
 * searched, and with `indexOf` a repetitive pair takes the product of their lengths.
 */
export class Needle {
  readonly #text: string;
  readonly #head: string;
  #borders: Uint32Array | undefined;

  constructor(text: string) {
    this.#text = text;
    this.#head = text.slice(0, HEAD_LENGTH);
  }

  /** The start and end of each occurrence. Those that overlap are given as one. */
  spansIn(haystack: string): [number, number][] {
    const text = this.#text;
    const spans: [number, number][] = [];
    for (let at = 0, matched = 0; at < haystack.length; at++) {
      if (matched === 0) at = haystack.indexOf(this.#head, at);
      if (at === -1) break;
      const borders = (this.#borders ??= bordersOf(text));
      const unit = haystack.charCodeAt(at);
      while (matched > 0 && unit !== text.charCodeAt(matched)) matched = borders[matched]!;
      if (unit === text.charCodeAt(matched)) matched++;
      if (matched < text.length) continue;
      const [start, end] = [at + 1 - matched, at + 1];
      const last = spans.at(-1);
      if (last && start < last[1]) last[1] = end;
      else spans.push([start, end]);
      matched = borders[matched]!;
    }
    return spans;
  }
}
