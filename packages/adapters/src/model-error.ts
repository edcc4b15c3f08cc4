import { isObject, messageOf, truncate, type Redaction } from '@fa-widget/core';

const MAX_LENGTH = 500;

/**
 * What a model's request failed with, as a line to show, with secrets masked. An error inside a
 * stream is often the provider's plain object, which `String` prints as "[object Object]".
 */
export function modelErrorText(error: unknown, secrets: Redaction): string {
  const inner = isObject(error) && !(error instanceof Error) ? (error.error ?? error) : error;
  return truncate(secrets.redact(messageOf(inner)), MAX_LENGTH, '…');
}
