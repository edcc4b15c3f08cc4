import { newId } from '../ids.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import { messageOf, wellFormed } from '../text.ts';

const MESSAGE_KINDS = ['user', 'event', 'error', 'overflow'] as const;

/** A message on its way to the model. Send its `text` as an ordinary user message. */
export interface OutgoingMessage {
  id: string;
  kind: (typeof MESSAGE_KINDS)[number];
  text: string;
  widgetId?: string;
}

export const isMessageKind = (kind: unknown): kind is OutgoingMessage['kind'] =>
  MESSAGE_KINDS.some((each) => each === kind);

/** Whether a message asks the model for a repair, and so comes from no act of the user. */
export const isNotice = ({ kind }: OutgoingMessage): boolean =>
  kind === 'error' || kind === 'overflow';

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
  /** The messages that may still hold a saved secret, each with the check that is under way. */
  readonly #unscreened = new Map<string, Promise<void> | undefined>();
  readonly #onChange: () => void;
  readonly #secrets: SecretStore;

  constructor(onChange: () => void, secrets: SecretStore) {
    this.#onChange = onChange;
    this.#secrets = secrets;
  }

  get connected(): boolean {
    return this.#receivers.length > 0;
  }

  /** The pending messages that may be stored and sent: those before the first that is unscreened. */
  get screened(): readonly OutgoingMessage[] {
    const end = this.pending.findIndex(({ id }) => this.#unscreened.has(id));
    return end === -1 ? this.pending : this.pending.slice(0, end);
  }

  connect(deliver: Deliver): () => void {
    const receiver = { deliver };
    this.#receivers.push(receiver);
    // Later, so that the caller has finished setting itself up.
    queueMicrotask(() => this.error === undefined && void this.flush());
    return () => void (this.#receivers = this.#receivers.filter((other) => other !== receiver));
  }

  add(message: Omit<OutgoingMessage, 'id'>): void {
    const id = newId('message');
    if (!this.#secrets.knowsAll) this.#unscreened.set(id, undefined);
    this.pending = [...this.pending, this.#masked({ ...message, id })];
    void this.flush();
    this.#onChange();
  }

  /** Puts back, before any others, the messages that an earlier page left. */
  restore(messages: OutgoingMessage[]): void {
    this.pending = [...messages.map((message) => this.#masked(message)), ...this.pending];
    void this.flush();
    this.#onChange();
  }

  drop(isDropped: (message: OutgoingMessage) => boolean): void {
    if (!this.pending.some(isDropped)) return;
    this.pending = this.pending.filter((message) => !isDropped(message));
    if (this.pending.length === 0) this.error = undefined;
    this.#onChange();
  }

  maskAgain(): void {
    if (this.pending.length === 0) return;
    this.pending = this.pending.map((message) => this.#masked(message));
    this.#onChange();
  }

  take(): OutgoingMessage[] {
    // Again, because a secret may have been granted while they waited.
    const taken = this.screened.map((message) => this.#masked(message));
    if (taken.length === 0) return [];
    this.pending = this.pending.slice(taken.length);
    if (this.pending.length === 0) this.error = undefined;
    this.#onChange();
    return taken;
  }

  setRunning(running: boolean): void {
    this.running = running;
    if (this.error === undefined) void this.flush();
    this.#onChange();
  }

  async flush(): Promise<void> {
    const unscreened = this.pending.filter(({ id }) => this.#unscreened.has(id));
    if (unscreened.length > 0) {
      await Promise.all(unscreened.map((each) => this.#screen(each)));
      // No sooner, or a message that leaves now would be stored, and an opening tab could send it too.
      this.#onChange();
    }
    const receiver = this.#receivers.at(-1);
    if (!receiver || this.running || this.#delivery || this.screened.length === 0) return;
    const delivery = (this.#delivery = {});
    const messages = this.take();
    let error: string | undefined;
    try {
      await receiver.deliver(messages);
    } catch (thrown) {
      error = this.#secrets.redact(messageOf(thrown));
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
    this.#unscreened.clear();
  }

  #masked(message: OutgoingMessage): OutgoingMessage {
    return { ...message, text: wellFormed(this.#secrets.redact(message.text)) };
  }

  #screen({ id, text: typed }: OutgoingMessage): Promise<void> {
    const check =
      this.#unscreened.get(id) ??
      this.#secrets.screen(typed).then(
        (text) => {
          this.#unscreened.delete(id);
          this.pending = this.pending.map((each) => (each.id === id ? { ...each, text } : each));
        },
        (thrown) => {
          if (!this.#unscreened.has(id)) return;
          this.#unscreened.set(id, undefined);
          this.error = `The message could not be checked for saved secrets: ${this.#secrets.redact(messageOf(thrown))}`;
        },
      );
    this.#unscreened.set(id, check);
    return check;
  }
}
