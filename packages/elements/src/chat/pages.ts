import type { TranscriptEntry } from '@fa-widget/core';

const PAGE_LENGTH = 25;

/** A run of entries that is drawn, or left undrawn, as one. */
export interface Page {
  /** The id of its first entry. */
  key: string;
  entries: TranscriptEntry[];
}

/**
 * Cuts a transcript into pages. A page before the first change keeps its identity, and an entry
 * keeps its page, since a widget that moved to another would start again.
 */
export function paginate(entries: readonly TranscriptEntry[], before: readonly Page[]): Page[] {
  const pages: Page[] = [];
  let start = 0;
  const isUnchanged = (page: Page) =>
    page.entries.every((entry, index) => entry === entries[start + index]);
  for (const page of before.slice(0, -1)) {
    if (!isUnchanged(page)) break;
    pages.push(page);
    start += page.entries.length;
  }

  const earlier = new Map(before.slice(pages.length).map((page) => [page.key, page.entries]));
  let page: Page | undefined;
  let awaited = new Set<string>();
  for (const entry of entries.slice(start)) {
    if (!page || earlier.has(entry.id) || (page.entries.length >= PAGE_LENGTH && !awaited.size)) {
      pages.push((page = { key: entry.id, entries: [] }));
      awaited = new Set(earlier.get(entry.id)?.map(({ id }) => id));
    }
    page.entries.push(entry);
    awaited.delete(entry.id);
  }
  return pages;
}
