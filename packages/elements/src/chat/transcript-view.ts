import type { Conversation, TranscriptEntry } from '@fa-widget/core';
import { hasLayout } from '@fa-widget/renderer/simulated-dom';
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Strings } from '../strings.ts';
import { assistantMessage, toolCall, userMessage } from './entries.ts';
import { markLine, note, working } from './notes.ts';
import { pageOutline } from './page-outline.ts';
import { paginate, type Page } from './pages.ts';

/** A chat opens with this many pages drawn, counted from its end. */
const FIRST_PAGES = 3;

interface Drawing {
  conversation: Conversation;
  text: Strings;
  widget: (which: { widgetId?: string; toolCallId?: string }) => unknown;
  /** Replaced whenever `widget` would draw something else. */
  settings: object;
}

/**
 * Draws a transcript at a cost that does not grow with its length. A page is drawn when the reader
 * first comes near it, and then stays, with its widgets, selection and focus.
 */
export class TranscriptView {
  #entries: readonly TranscriptEntry[] = [];
  #pages: Page[] = [];
  /** The pages that are drawn. One that came `late` is old news to a screen reader. */
  #drawn = new Map<string, 'first' | 'late'>();

  /** Has these pages drawn by the next render. Returns whether any is new. */
  reveal(keys: string[]): boolean {
    const added = keys.filter((key) => !this.#drawn.has(key));
    for (const key of added) this.#drawn.set(key, 'late');
    return added.length > 0;
  }

  /** The pages, each as one element. */
  pages(drawing: Drawing) {
    const { conversation, text, settings } = drawing;
    const { entries, session, running, canRetry } = conversation;
    if (entries !== this.#entries) this.#take(entries);
    const last = this.#pages.at(-1);
    return repeat(
      this.#pages,
      ({ key }) => key,
      (page) => {
        const drawn = this.#drawn.get(page.key);
        const inputs = drawn ? [conversation, settings, session.widgets] : [];
        const ending = page === last ? [running, canRetry, session.deliveryError] : [];
        return guard(
          [page, text, ...inputs, ...ending],
          () =>
            html`<div
              class="page"
              data-key=${page.key}
              aria-live=${drawn === 'first' ? nothing : 'off'}
            >
              ${drawn ? this.#rows(page, drawing) : pageOutline(page, text, session)}
            </div>`,
        );
      },
    );
  }

  /** What comes after the last entry. */
  ending({ conversation, text, widget }: Drawing) {
    const { session, running } = conversation;
    return [
      repeat(
        session.drafts,
        ({ toolCallId }) => toolCallId,
        ({ toolCallId }) => widget({ toolCallId }),
      ),
      running ? working(conversation, text) : nothing,
      repeat(
        session.pending,
        ({ id }) => id,
        (message) => userMessage(message, session, text, true),
      ),
      session.repairsPaused ? note(text.repairsPaused) : nothing,
    ];
  }

  #take(entries: readonly TranscriptEntry[]): void {
    // Another chat has been opened.
    if (entries.length === 0) this.#drawn.clear();
    this.#entries = entries;
    this.#pages = paginate(entries, this.#pages);
    for (const { key } of this.#pages.slice(hasLayout() ? -FIRST_PAGES : 0)) {
      this.#drawn.set(key, 'first');
    }
  }

  #rows(page: Page, drawing: Drawing) {
    return html`<div class="rows">
      ${repeat(
        page.entries,
        ({ id }) => id,
        (entry) => this.#row(entry, drawing),
      )}
    </div>`;
  }

  #row(entry: TranscriptEntry, { conversation, text, widget, settings }: Drawing) {
    const { session, running } = conversation;
    const isLast = entry === this.#entries.at(-1);
    // A message that was not delivered has a Retry of its own.
    const offersRetry = isLast && conversation.canRetry && session.deliveryError === undefined;
    const isStreaming = isLast && running && entry.role === 'assistant' && !!entry.partial;
    const record = 'widgetId' in entry && entry.widgetId ? session.widget(entry.widgetId) : null;
    const content = () => {
      if (entry.role === 'widget') return widget({ widgetId: entry.widgetId });
      if (entry.role === 'tool') return toolCall(entry, text);
      if (entry.role === 'user') return userMessage(entry, session, text);
      return assistantMessage(entry, text);
    };
    return guard(
      [entry, conversation, text, settings, record, offersRetry, isStreaming],
      () =>
        html`<div
          class="row"
          data-entry=${entry.id}
          aria-busy=${isStreaming || nothing}
          ?hidden=${entry.role === 'widget' && !record && !entry.mark}
        >
          ${content()}
          ${entry.mark ? markLine(entry.mark, text, offersRetry ? conversation : undefined) : nothing}
        </div>`,
    );
  }
}
