import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 60;

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** The known name that `written` is most likely a slip for, if any is close. */
export function didYouMean(written: string, known: Iterable<string>): string | undefined {
  if (written.length > LONGEST_NAME) return undefined;
  const wanted = plain(written);
  let best: string | undefined;
  let bound = (wanted.length <= 3 ? 1 : Math.max(2, Math.floor(wanted.length / 3))) + 1;
  for (const name of known) {
    const edits = distance(wanted, plain(name));
    if (edits < bound) [best, bound] = [name, edits];
  }
  return best;
}
