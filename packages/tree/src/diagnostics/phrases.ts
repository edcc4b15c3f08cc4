const LONGEST = 40;

/** A written value, for a message. A long one is only described: a cut could split a secret past masking. */
export function quote(value: unknown): string {
  const json = JSON.stringify(value) ?? 'nothing';
  if (json.length <= LONGEST) return json;
  if (typeof value === 'string') return 'a long string';
  return Array.isArray(value) ? `an array of ${value.length}` : 'an object';
}

export const withArticle = (noun: string) => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
