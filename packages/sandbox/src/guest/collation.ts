// A sort compares each text some twenty times, and each question to the worker is slow. So once
// many have been asked, the worker ranks all the texts met so far, and the ranks answer the rest.
import { builtIn } from './built-in.ts';
import { compareInWorker, text } from './worker.ts';

const LEAST_QUESTIONS = 256;
/** The ranks are in the widget's memory, so they are few, and of short texts only. */
const MOST_TEXTS = 30_000;
const LONGEST_TEXT = 200;
const MOST_CHARACTERS = 1_000_000;

/** The key of the collator that the worker has at hand. */
let current: string | undefined;
let ranks = new Map<string, number>();
let unranked = new Set<string>();
let characters = 0;
let questions = 0;

function forget(): void {
  ranks = new Map();
  unranked = new Set();
  characters = questions = 0;
}

function meet(one: string): void {
  if (one.length > LONGEST_TEXT || unranked.has(one)) return;
  unranked.add(one);
  characters += one.length;
}

function rankAll(): void {
  const texts = [...ranks.keys(), ...unranked];
  const ranked = builtIn('rank', texts);
  for (let at = 0; at < texts.length; at++) ranks.set(texts[at]!, ranked[at]!);
  unranked = new Set();
  questions = 0;
}

/** @param collator A `formatterKey`. */
export function compare(collator: string, first: unknown, second: unknown): number {
  const a = typeof first === 'string' ? first : text(first);
  const b = typeof second === 'string' ? second : text(second);
  if (collator !== current) {
    builtIn('useCollator', collator);
    current = collator;
    forget();
  }
  const rankA = ranks.get(a);
  const rankB = ranks.get(b);
  if (rankA !== undefined && rankB !== undefined) return rankA < rankB ? -1 : +(rankA > rankB);
  const known = unranked.size;
  if (rankA === undefined) meet(a);
  if (rankB === undefined) meet(b);
  const count = ranks.size + unranked.size;
  if (count > MOST_TEXTS || characters > MOST_CHARACTERS) forget();
  // Ranking pays only once texts come again, and so often that it is worth sending them all.
  else if (known > 0 && unranked.size === known && ++questions > LEAST_QUESTIONS + count / 8)
    rankAll();
  return compareInWorker(a, b);
}
