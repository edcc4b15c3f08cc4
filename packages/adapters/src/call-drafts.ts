import type { ChatSession } from '@fa-widget/core';

/** Gathers the arguments of calls as they stream, for the session's placeholders. */
export class CallDrafts {
  readonly #session: ChatSession;
  readonly #calls = new Map<unknown, { id: string; name: string; text: string }>();

  constructor(session: ChatSession) {
    this.#session = session;
  }

  /** `key` is what the stream's later pieces name the call by. */
  begin(key: unknown, id: string, name: string): void {
    this.#calls.set(key, { id, name, text: '' });
    this.add(key, '');
  }

  add(key: unknown, piece: string): void {
    const call = this.#calls.get(key);
    if (call) this.#session.streamToolCall(call.id, call.name, (call.text += piece));
  }
}
