import { isObject, type OutgoingMessage } from '@fa-widget/core';
import type { Part } from './chat-types.ts';

export type SentMessage = Pick<OutgoingMessage, 'kind' | 'text' | 'widgetId'>;

type Origin = Omit<SentMessage, 'text'> & { lines: number };

/** The model reads one text. Metadata, which no provider is sent, says whose each line is. */
export function asUserMessage(messages: readonly OutgoingMessage[]): { parts: Part[] } {
  const text = messages.map((message) => message.text).join('\n');
  const origins = messages.map(({ kind, widgetId, text }): Origin => {
    return { kind, ...(widgetId && { widgetId }), lines: text.split('\n').length };
  });
  const isTyped = messages.length === 1 && messages[0]!.kind === 'user';
  const providerMetadata = { faWidget: { origins } };
  return { parts: [{ type: 'text', text, ...(!isTyped && { providerMetadata }) }] };
}

/**
 * Takes apart the text of a user message, so that you can draw what the user typed apart from the
 * events and notices that went to the model with it.
 */
export function sentMessages(part: { text: string; providerMetadata?: unknown }): SentMessage[] {
  const ours = isObject(part.providerMetadata) && part.providerMetadata.faWidget;
  if (!isObject(ours) || !Array.isArray(ours.origins)) return [{ kind: 'user', text: part.text }];
  const rest = part.text.split('\n');
  return (ours.origins as Origin[]).map(({ lines, ...origin }) => ({
    ...origin,
    text: rest.splice(0, lines).join('\n'),
  }));
}
