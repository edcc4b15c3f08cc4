import { newId } from '../ids.ts';
import { isObject } from '../json.ts';
import type { ChatStore } from '../store/chat-store.ts';
import type { ChatItem } from '../store/widget-store.ts';
import { isMessageKind, type Outbox, type OutgoingMessage } from './outbox.ts';

function readMessage(value: unknown): OutgoingMessage | undefined {
  const { id, kind, text, widgetId } = isObject(value) ? value : {};
  if (typeof id !== 'string' || typeof text !== 'string' || !isMessageKind(kind)) return undefined;
  return { id, kind, text, ...(typeof widgetId === 'string' && { widgetId }) };
}

/**
 * Keeps a chat's pending messages in the store, so that a reload loses none. A page that opens the
 * chat takes them out, and so each has one owner, who alone delivers it.
 */
export class SavedMessages {
  readonly #chat: ChatStore;
  readonly #outbox: Outbox;
  /** By message id. An item's id is never used twice, so late word of its removal does no harm. */
  readonly #saved = new Map<string, { itemId: string; text: string }>();
  #adopting: Promise<void> | undefined;

  constructor(chat: ChatStore, outbox: Outbox) {
    this.#chat = chat;
    this.#outbox = outbox;
    chat.watch<ChatItem>(
      (listener) => chat.store.watchItems(chat.chatId, 'pending', listener),
      ({ id: itemId, value }) => {
        if (value === null) outbox.drop(({ id }) => this.#saved.get(id)?.itemId === itemId);
      },
    );
    chat.watch(chat.store.watchLoss, () => {
      for (const message of outbox.screened) this.#write(message);
    });
  }

  /** Takes over what earlier pages left. Only a session that can deliver them does so. */
  adopt(): Promise<void> {
    const { store, chatId } = this.#chat;
    return (this.#adopting ??= this.#chat.load('pending', async () => {
      const items = await store.readItems(chatId, 'pending');
      const own = new Set([...this.#saved.values()].map(({ itemId }) => itemId));
      const left = items.flatMap(({ id, value }) => {
        const message = readMessage(value);
        return message && !own.has(id) && !this.#chat.closed ? [{ id, message }] : [];
      });
      const tries = await Promise.allSettled(
        left.map(({ id }) => store.removeItem(chatId, 'pending', id)),
      );
      const won = left
        .filter((_, index) => tries[index]!.status === 'fulfilled' && tries[index]!.value)
        .map(({ message }) => message)
        .sort((a, b) => (a.id < b.id ? -1 : 1));
      if (this.#chat.closed) for (const message of won) this.#write(message);
      else if (won.length > 0) this.#outbox.restore(won);
      const failure = tries.find((each) => each.status === 'rejected');
      if (failure) throw failure.reason;
    }));
  }

  /** Call after each change to the outbox. A message that leaves at once is never written. */
  update(): void {
    queueMicrotask(() => this.#chat.closed || this.flush());
  }

  flush(): void {
    const { store, chatId } = this.#chat;
    const { screened } = this.#outbox;
    for (const message of screened) {
      if (this.#saved.get(message.id)?.text !== message.text) this.#write(message);
    }
    const waiting = new Set(screened.map(({ id }) => id));
    for (const [id, { itemId }] of this.#saved) {
      if (waiting.has(id)) continue;
      this.#saved.delete(id);
      void this.#chat.save(itemId, () => store.removeItem(chatId, 'pending', itemId));
    }
  }

  #write(value: OutgoingMessage): void {
    const { store, chatId } = this.#chat;
    const id = this.#saved.get(value.id)?.itemId ?? newId('pending');
    this.#saved.set(value.id, { itemId: id, text: value.text });
    void this.#chat.save(id, () => store.writeItem(chatId, 'pending', { id, value }));
  }
}
