import type { Backends } from '@fa-widget/runtime';

/** Long enough for a browser that first asks where to save. */
const KEEP_URL_MS = 60_000;

/** What a page can do for a widget by itself. The embedder's backends replace these. */
export const PAGE_BACKENDS: Backends = {
  openUrl({ url }) {
    // With `noopener` the browser does not say whether it opened the tab.
    window.open(url, '_blank', 'noopener,noreferrer');
    return true;
  },

  async copy({ text }) {
    try {
      await navigator.clipboard.writeText(text);
    } catch (cause) {
      // The browser's own text has the word "permission", which widgets take for a flag.
      throw new Error('the browser did not let this page write to the clipboard', { cause });
    }
  },

  download({ name, mediaType, text }) {
    // Without a byte order mark, Excel misreads every letter beyond ASCII.
    const mark = mediaType === 'text/csv' && /\P{ASCII}/u.test(text) ? '\uFEFF' : '';
    const href = URL.createObjectURL(new Blob([mark, text], { type: mediaType }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  },
};
