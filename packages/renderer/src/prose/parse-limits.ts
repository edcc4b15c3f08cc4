import { MAX_PARAGRAPH_LENGTH } from '@fa-widget/tree';
import type { TokenizerExtension } from 'marked';

/** For all the markdown of one task: some runs of punctuation take a time by their square. */
const PARSE_LIMIT_MS = 1000;

/** A table's short rows are filled up, in one step that no clock can stop. */
const MOST_POSSIBLE_CELLS = 500_000;

let spent = 0;
let deadline = 0;

function watchClock() {
  if (performance.now() > deadline) throw new RangeError('Out of time');
  return undefined;
}

function watchParagraph(rest: string) {
  if (rest.length > MAX_PARAGRAPH_LENGTH) throw new RangeError('Too long');
  return undefined;
}

/** They are tried before every token, and never match. */
export const CLOCK_EXTENSIONS: TokenizerExtension[] = [
  { name: 'blockClock', level: 'block', tokenizer: watchClock },
  { name: 'inlineClock', level: 'inline', tokenizer: watchClock },
];

export const LIMIT_EXTENSIONS: TokenizerExtension[] = [
  ...CLOCK_EXTENSIONS,
  { name: 'paragraphLength', level: 'inline', tokenizer: watchParagraph },
];

function possibleCells(source: string) {
  const lines = source.split(/[\r\n]+/);
  return lines.length * lines.reduce((most, line) => Math.max(most, line.split('|').length), 0);
}

/**
 * Runs a parser that has these extensions. Gives nothing if the source is too large, too deeply
 * nested or too slow to read.
 */
export function withinLimits<T>(source: string, parse: () => T): T | undefined {
  if (possibleCells(source) > MOST_POSSIBLE_CELLS) return undefined;
  if (spent === 0) setTimeout(() => (spent = 0));
  const start = performance.now();
  deadline = start + PARSE_LIMIT_MS - spent;
  try {
    return parse();
  } catch (error) {
    // A stack overflow is a RangeError, except in Firefox.
    if (['RangeError', 'InternalError'].includes((error as Error).name)) return undefined;
    throw error;
  } finally {
    spent += performance.now() - start;
  }
}
