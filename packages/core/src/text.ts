export const utf8Length = (text: string): number => new TextEncoder().encode(text).length;

/** Whether `text` has more than `limit` code points. A huge text is refused without a count. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

/** Cuts `text` to `limit` UTF-16 code units, never inside a character, and marks the cut. */
export function truncate(text: string, limit: number, mark: string): string {
  if (text.length <= limit) return text;
  return text.slice(0, limit).replace(/[\uD800-\uDBFF]$/, '') + mark;
}

type Thrown = { message?: unknown; error?: Thrown } | null | undefined;

/** The bare message of anything thrown, also of a provider's `{error: {message}}`. */
export function messageOf(thrown: unknown): string {
  const message = (thrown as Thrown)?.message ?? (thrown as Thrown)?.error?.message ?? thrown;
  const text = typeof message === 'string' ? message : (JSON.stringify(message) ?? '');
  return text.replace(/^(?:Error: )+/, '').trim() || '<no error message>';
}

/** `text` with U+FFFD for each half of a surrogate pair that stands alone, which providers reject. */
export const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, '\uFFFD');
