import {
  guardStore,
  isObject,
  type ChatItem,
  type ChatSession,
  type GuardedStore,
  type StoreError,
} from '@fa-widget/core';
import { redactMessages } from '../redact-request.ts';
import type { AiSdkChat, Message } from './chat-types.ts';

const LIST = 'transcript';
const RETRY_MS = 3_000;

interface Saved {
  /** Orders the messages of all tabs. */
  at: number;
  message: Message;
}

const isSaved = (value: unknown): value is Saved =>
  isObject(value) &&
  typeof value.at === 'number' &&
  isObject(value.message) &&
  typeof value.message.role === 'string' &&
  Array.isArray(value.message.parts) &&
  value.message.parts.every((part) => isObject(part) && typeof part.type === 'string');

export interface TranscriptEvents {
  /** Another tab has changed the transcript. Call `merge` once the chat is idle. */
  heard(message: Message | undefined): void;
  errorChanged(): void;
}

/** Keeps a chat's messages in the session's store, one item each, so tabs keep each other's. */
export class SavedTranscript {
  error: StoreError | undefined;
  /** Resolves when the store has answered the latest write, or has taken it into its queue. */
  written: Promise<void> | undefined;
  readonly #session: ChatSession;
  readonly #chat: AiSdkChat;
  readonly #chatId: string;
  readonly #store: GuardedStore;
  readonly #events: TranscriptEvents;
  readonly #stops: (() => void)[];
  /** What the store holds, as far as this tab knows. */
  readonly #known = new Map<string, { at: number; json: string }>();
  readonly #heard = new Map<string, Saved | null>();
  /** The newest write of each message, until the store has it. */
  readonly #unsaved = new Map<string, Saved | null>();
  #loading: Promise<void> | undefined;
  #isClosed = false;

  constructor(session: ChatSession, chat: AiSdkChat, events: TranscriptEvents) {
    if (session.chatId === null)
      throw new Error('saveTranscript needs a session with an open chat.');
    this.#session = session;
    this.#chat = chat;
    this.#chatId = session.chatId;
    this.#events = events;
    this.#store = guardStore(session.store);
    this.#stops = [
      this.#store.watchItems(this.#chatId, LIST, (item) => {
        if (this.#hear(item)) events.heard(this.#heard.get(item.id)?.message);
      }),
      this.#store.watchLoss(() => this.#saveAgain()),
    ];
  }

  /** Resolves once the saved messages are in the chat. A call after a failure tries again. */
  load(): Promise<void> {
    return (this.#loading ??= this.#store.readItems(this.#chatId, LIST).then(
      (items) => {
        for (const item of items) if (!this.#heard.has(item.id)) this.#hear(item);
        this.merge();
        this.#report(undefined);
      },
      (error: StoreError) => {
        this.#loading = undefined;
        this.#report(error);
        this.#later(() => void this.load().catch(() => {}));
        throw error;
      },
    ));
  }

  /** Writes the messages that have changed, with secrets masked. */
  save(): void {
    const messages: Message[] = this.#chat.messages;
    const gone = new Set(this.#known.keys());
    let latest = 0;
    for (const each of messages) {
      const id = each.id!;
      const message = redactMessages(each, this.#session.secrets) as Message;
      const json = JSON.stringify(message);
      const known = this.#known.get(id);
      // After the message before it, whatever this device's clock says.
      const at = (latest = known?.at ?? Math.max(latest + 1, Date.now()));
      gone.delete(id);
      if (known?.json === json) continue;
      this.#known.set(id, { at, json });
      const saved = this.#write(id, { at, message });
      if (!this.#store.queuesWrites) this.written = saved;
    }
    for (const id of gone) {
      this.#known.delete(id);
      void this.#write(id, null);
    }
  }

  /** Puts what the other tabs have written into the chat. */
  merge(): void {
    if (this.#heard.size === 0) return;
    const messages = new Map((this.#chat.messages as Message[]).map((each) => [each.id!, each]));
    for (const [id, saved] of this.#heard) {
      if (saved) {
        messages.set(id, { ...saved.message, id });
        this.#known.set(id, { at: saved.at, json: JSON.stringify(messages.get(id)) });
      } else {
        messages.delete(id);
        this.#known.delete(id);
      }
    }
    this.#heard.clear();
    const at = (id: string) => this.#known.get(id)?.at ?? Infinity;
    const isNew = (id: string) => !this.#known.has(id);
    this.#chat.messages = [...messages]
      .sort(([a], [b]) => (isNew(a) && isNew(b) ? 0 : at(a) - at(b) || (a < b ? -1 : 1)))
      .map(([, message]) => message);
  }

  close(): void {
    this.#isClosed = true;
    for (const stop of this.#stops) stop();
  }

  #saveAgain(): void {
    for (const [id, { at, json }] of this.#known) {
      void this.#write(id, { at, message: JSON.parse(json) as Message });
    }
  }

  /** Returns whether it is news. A damaged item is left in the store, and not shown. */
  #hear({ id, value }: ChatItem): boolean {
    if (value !== null && !isSaved(value)) return false;
    this.#heard.delete(id);
    const json = value ? JSON.stringify(value.message) : undefined;
    if (this.#known.get(id)?.json === json) return false;
    this.#heard.set(id, value);
    return true;
  }

  async #write(id: string, value: Saved | null): Promise<void> {
    const isNewest = () => this.#unsaved.get(id) === value;
    this.#heard.delete(id);
    this.#unsaved.set(id, value);
    try {
      if (value) await this.#store.writeItem(this.#chatId, LIST, { id, value });
      else await this.#store.removeItem(this.#chatId, LIST, id);
      if (isNewest()) this.#unsaved.delete(id);
      if (this.#unsaved.size === 0) this.#report(undefined);
    } catch (error) {
      if (!isNewest()) return;
      this.#report(error as StoreError);
      this.#later(() => void (isNewest() && this.#write(id, value)));
    }
  }

  #later(work: () => void): void {
    setTimeout(() => this.#isClosed || work(), RETRY_MS);
  }

  #report(error: StoreError | undefined): void {
    if (this.error === error) return;
    this.error = error;
    this.#events.errorChanged();
  }
}
