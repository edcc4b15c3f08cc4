import type { Awaitable, CallContext } from './context.ts';

export interface LlmRequest {
  /** The widget's `system` messages, joined. */
  system?: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  /** Present when the widget streams. Call it with each new piece of the reply. */
  onText?: (piece: string) => void;
}

export interface LlmBackend {
  /** Returns the whole reply. Use no tools, and keep the exchange out of the transcript. */
  complete(request: LlmRequest, context: CallContext): Awaitable<string>;
}
