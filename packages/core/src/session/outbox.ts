import { messageOf } from '../text.ts';

/** A message on its way to the model. Send its `text` as an ordinary user message. */
export interface OutgoingMessage {
  id: string;
  kind: 'user' | 'event' | 'error' | 'overflow';
  text: string;
  widgetId?: string;
}

/**
 * Starts a run for messages that arrived while the agent was idle. Throw or reject if they did not
 * reach the conversation: they are kept for a retry.
 */
export type Deliver = (messages: OutgoingMessage[]) => unknown;

/** Holds messages until a live run takes them or a new one is started for them. */
export class Outbox {
  pending: readonly OutgoingMessage[] = [];
  /** Why the last delivery failed. Its messages are back in `pending`. */
  error: string | undefined;
  running = false;
  #receivers: { deliver: Deliver }[] = [];
  /** Stands for the delivery under way, during which no second run may be started. */
  #delivery: object | undefined;
  #count = 0;
  readonly #onChange: () => void;
  readonly #redact: (text: string) => string;

  constructor(onChange: () => void, redact: (text: string) => string) {
    this.#onChange = onChange;
    this.#redact = redact;
  }

  connect(deliver: Deliver): () => void {
    const receiver = { deliver };
    this.#receivers.push(receiver);
    // Later, so that the caller has finished setting itself up.
    queueMicrotask(() => this.error === undefined && void this.flush());
    return () => void (this.#receivers = this.#receivers.filter((other) => other !== receiver));
  }

  add(message: Omit<OutgoingMessage, 'id'>): void {
    const text = this.#redact(message.text);
    this.pending = [...this.pending, { ...message, text, id: `message-${++this.#count}` }];
    void this.flush();
    this.#onChange();
  }

  take(): OutgoingMessage[] {
    if (this.pending.length === 0) return [];
    // Again, because a secret may have been granted while they waited.
    const taken = this.pending.map((each) => ({ ...each, text: this.#redact(each.text) }));
    this.pending = [];
    this.error = undefined;
    this.#onChange();
    return taken;
  }

  setRunning(running: boolean): void {
    this.running = running;
    if (this.error === undefined) void this.flush();
    this.#onChange();
  }

  async flush(): Promise<void> {
    const receiver = this.#receivers.at(-1);
    if (!receiver || this.running || this.#delivery || this.pending.length === 0) return;
    const delivery = (this.#delivery = {});
    const messages = this.take();
    let error: string | undefined;
    try {
      await receiver.deliver(messages);
    } catch (thrown) {
      error = this.#redact(messageOf(thrown));
    }
    if (this.#delivery !== delivery) return;
    this.#delivery = undefined;
    if (error === undefined) return this.flush();
    this.pending = [...messages, ...this.pending];
    this.error = error;
    this.#onChange();
  }

  /** Forgets everything that belongs to the chat being left. */
  reset(): void {
    this.pending = [];
    this.running = false;
    this.error = this.#delivery = undefined;
  }
}
