import type { Target } from '@fa-widget/core/target';

const LONGEST = 40;

/** A written value, for a message. A long one is only described: a cut could split a secret past masking. */
export function quote(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  if (json.length <= LONGEST) return json;
  if (typeof value === 'string') return 'a long string';
  return Array.isArray(value) ? `an array of ${value.length}` : 'an object';
}

export const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

/** Who reads a tree, as the subject of a sentence. */
export const READERS: Record<Target, string> = { fa: 'Fa', web: 'The renderer' };

/** Ends the message about an addition that a widget for `fa` uses. */
export const NAMES_THE_TARGET = ' The web target has it, but this widget is for fa.';
