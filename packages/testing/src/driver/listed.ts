import { truncate } from '@fa-widget/core';

const MOST_ITEMS = 40;
const LONGEST_ITEM = 80;

/** Texts as an error message lists them: each once, quoted, and not without end. */
export function listed(texts: readonly string[]): string {
  const all = [...new Set(texts)];
  const shown = all
    .slice(0, MOST_ITEMS)
    .map((text) => JSON.stringify(truncate(text, LONGEST_ITEM, '…')));
  return shown.join(', ') + (all.length > MOST_ITEMS ? ` and ${all.length - MOST_ITEMS} more` : '');
}
