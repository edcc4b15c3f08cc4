import {
  tileHeight,
  type ChatSession,
  type ChatWidget,
  type TranscriptEntry,
} from '@fa-widget/core';
import type { Strings } from '../strings.ts';
import { activityOf, lineOf } from './entries.ts';
import type { Page } from './pages.ts';

/** Guesses, in pixels. They only size the scroll bar: a wrong one moves nothing that is in view. */
const HEIGHT = { tileFrame: 58, line: 24, around: 26 };
const LINE_LENGTH = 80;

function wordsOf(entry: TranscriptEntry, text: Strings): string {
  if (entry.role === 'widget') return entry.title;
  if (entry.role === 'tool') return activityOf(entry.call.name, text);
  if (entry.role === 'assistant') return `${text.assistant}: ${entry.text}`;
  return entry.kind === 'user' ? `${text.you}: ${entry.text}` : lineOf(entry, undefined, text);
}

const bodyHeight = (widget: ChatWidget | undefined) =>
  widget?.collapsed ? 0 : (widget?.lastHeight ?? tileHeight(widget?.heightHint));

/**
 * Stands in for a page that the reader has not come near. It has the words of each entry, for
 * find-in-page and screen readers, and the browser does not lay it out until it is needed.
 */
export function pageOutline({ entries }: Page, text: Strings, session: ChatSession) {
  let height = 0;
  // A template for each row would double the time that a long chat takes to open.
  const rows = entries.map((entry) => {
    const row = document.createElement('p');
    const words = wordsOf(entry, text);
    row.dataset.entry = entry.id;
    row.textContent = words;
    height +=
      entry.role === 'widget'
        ? HEIGHT.tileFrame + bodyHeight(session.widget(entry.widgetId))
        : HEIGHT.around + HEIGHT.line * Math.ceil(words.length / LINE_LENGTH);
    return row;
  });
  const outline = document.createElement('div');
  outline.className = 'rows outline';
  outline.style.height = `${height}px`;
  outline.append(...rows);
  return outline;
}
