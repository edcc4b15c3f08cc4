import { distance } from 'fastest-levenshtein';

const LONGEST_NAME = 60;

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

const letters = (name: string) => [...name].sort().join('');

/** Two swapped letters are one slip, though they are two edits. */
function editsBetween(a: string, b: string) {
  const edits = distance(a, b);
  return edits === 2 && letters(a) === letters(b) ? 1 : edits;
}

/** The known name that `written` is most likely a slip for, if any is close. */
export function didYouMean(written: string, known: Iterable<string>): string | undefined {
  if (written.length > LONGEST_NAME) return undefined;
  const wanted = plain(written);
  let best: string | undefined;
  let bound = (wanted.length <= 3 ? 1 : Math.max(2, Math.floor(wanted.length / 3))) + 1;
  for (const name of known) {
    const edits = editsBetween(wanted, plain(name));
    if (edits < bound) [best, bound] = [name, edits];
  }
  return best;
}
