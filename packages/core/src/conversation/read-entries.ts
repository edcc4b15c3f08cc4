import { newId } from '../ids.ts';
import { isObject } from '../json.ts';
import { isMessageKind } from '../session/outbox.ts';
import type { SkippedRecord } from '../session/chat-widgets.ts';
import { MARK_REASONS, type TranscriptEntry } from './chat-agent.ts';

const hasTexts = (value: unknown, ...fields: string[]) =>
  isObject(value) && fields.every((field) => typeof value[field] === 'string');

function faultOf(saved: Record<string, unknown>): string | undefined {
  switch (saved.role) {
    case 'user':
    case 'assistant':
      return hasTexts(saved, 'text') ? undefined : 'its text is not a string';
    case 'widget':
      return hasTexts(saved, 'widgetId', 'title') ? undefined : 'it has no widgetId or title';
    case 'tool':
      if (!hasTexts(saved.call, 'id', 'name')) return 'its call has no id or name';
      return !saved.result || hasTexts(saved.result, 'text') ? undefined : 'its result has no text';
    default:
      return 'its role is not user, assistant, tool or widget';
  }
}

/** A saved entry with defaults for its bad optional fields, or the reason to skip it. */
export function readEntry(saved: unknown): TranscriptEntry | string {
  if (!isObject(saved)) return 'it is not an object';
  const { mark, ...entry } = saved;
  if (typeof entry.id !== 'string') entry.id = newId('entry');
  if (entry.role === 'user' && !isMessageKind(entry.kind)) entry.kind = 'user';
  const { reason, detail } = isObject(mark) ? mark : {};
  if (MARK_REASONS.some((each) => each === reason)) {
    entry.mark = { reason, ...(typeof detail === 'string' && { detail }) };
  }
  return faultOf(entry) ?? (entry as unknown as TranscriptEntry);
}

/** The sound entries of a saved transcript, each with an id of its own, and why others are not. */
export function readEntries(saved: unknown) {
  const entries = new Map<string, TranscriptEntry>();
  const skipped: SkippedRecord[] = [];
  if (!Array.isArray(saved)) skipped.push({ index: 0, reason: 'entries is not an array' });
  for (const [index, each] of (Array.isArray(saved) ? saved : []).entries()) {
    const entry = readEntry(each);
    if (typeof entry === 'string') skipped.push({ index, reason: entry });
    else {
      if (entries.has(entry.id)) entry.id = newId('entry');
      entries.set(entry.id, entry);
    }
  }
  return { entries: [...entries.values()], skipped };
}
