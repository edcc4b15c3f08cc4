import type { SecretStore } from '../secrets/secret-store.ts';
import { ChatStore } from '../store/chat-store.ts';
import type { GuardedStore } from '../store/guard-store.ts';
import { ChatWidgets, type WidgetsOptions } from './chat-widgets.ts';
import type { Outbox } from './outbox.ts';
import { SavedMessages } from './saved-messages.ts';

interface OpenChatOptions extends WidgetsOptions {
  store: GuardedStore;
  outbox: Outbox;
  secrets: SecretStore;
}

/** The parts of a session that belong to one chat, and are replaced when another is opened. */
export class OpenChat {
  readonly store: ChatStore;
  readonly savedMessages: SavedMessages;
  readonly widgets: ChatWidgets;

  constructor(chatId: string, { store, outbox, secrets, ...options }: OpenChatOptions) {
    // Nobody is told of the chat before all its parts are there.
    let isWhole = false;
    const onChange = () => isWhole && options.onChange();
    this.store = new ChatStore(chatId, store, onChange);
    this.savedMessages = new SavedMessages(this.store, outbox);
    this.store.watch(
      (listener) => secrets.subscribe(listener),
      () => outbox.maskAgain(),
    );
    this.widgets = new ChatWidgets(this.store, { ...options, onChange });
    isWhole = true;
  }

  close(): void {
    this.savedMessages.flush();
    this.store.close();
  }
}
