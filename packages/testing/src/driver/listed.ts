import { truncate } from '@fa-widget/core';

const MOST_ITEMS = 40;
const LONGEST_ITEM = 80;

/** Spells out spaces that look like the plain one, such as those in a formatted price or time. */
export const revealed = (text: string) =>
  text.replace(
    /(?! )[\p{Zs}\u200B\u200E\u200F\uFEFF]/gu,
    (space) => `\\u${space.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const quoted = (text: string) => revealed(JSON.stringify(text));

/** Texts as an error message lists them: each once, quoted, and not without end. */
export function listed(texts: readonly string[]): string {
  const all = [...new Set(texts)];
  const shown = all.slice(0, MOST_ITEMS).map((text) => quoted(truncate(text, LONGEST_ITEM, '…')));
  return shown.join(', ') + (all.length > MOST_ITEMS ? ` and ${all.length - MOST_ITEMS} more` : '');
}
