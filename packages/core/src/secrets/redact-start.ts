import { truncate } from '../text.ts';
import type { Redaction } from './redactor.ts';

/** Longer than any encoding of a real credential. */
const MARGIN = 32_768;

/** Whether only the start of `text` is worth masking, given that `limit` units of it are shown. */
export const isFarTooLong = (text: string, limit: number): boolean =>
  text.length > limit + 2 * MARGIN;

/**
 * `text` masked, then cut to `limit` and marked. A widget can send megabytes, and searching them all
 * would stall the page, so only the start is read. The end of what was read may hold part of a
 * secret, and is dropped.
 */
export function redactStart(text: string, limit: number, mark: string, secrets: Redaction): string {
  if (!isFarTooLong(text, limit)) return truncate(secrets.redact(text), limit, mark);
  const masked = secrets.redact(text.slice(0, limit + 2 * MARGIN));
  return truncate(masked, Math.max(0, Math.min(limit, masked.length - MARGIN)), mark);
}
