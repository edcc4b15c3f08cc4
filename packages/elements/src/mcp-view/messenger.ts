import type { OutgoingMessage } from '@fa-widget/core';
import type { App } from '@modelcontextprotocol/ext-apps';
import { NOTES, type Notes } from './notes.ts';

/** Each update of the model's context replaces the last, so it repeats this many earlier texts. */
const MOST_IN_CONTEXT = 10;

const block = (text: string) => ({ type: 'text' as const, text });

/** Takes a widget's messages to the model by the best way that the host has. */
export class Messenger {
  readonly #app: App;
  readonly #notes: Notes;
  #context: string[] = [];

  constructor(app: App, notes: Notes) {
    this.#app = app;
    this.#notes = notes;
  }

  async send({ kind, text }: OutgoingMessage): Promise<void> {
    // An error or an overflow is not the user's word, and must not start a turn in their name.
    if (kind !== 'event') return void (await this.addToContext(text));
    if (await this.#post(text)) {
      // A host may drop a message and report nothing.
      this.#notes.show('message', { text: NOTES.sent, quote: text, folded: true });
    } else if (await this.addToContext(text)) {
      this.#notes.show('message', { text: NOTES.inContext, quote: text });
    } else {
      this.#notes.show('message', { text: NOTES.notSent, quote: text });
    }
  }

  async #post(text: string): Promise<boolean> {
    if (!this.#app.getHostCapabilities()?.message) return false;
    return this.#app.sendMessage({ role: 'user', content: [block(text)] }).then(
      ({ isError }) => !isError,
      () => false,
    );
  }

  async addToContext(text: string): Promise<boolean> {
    if (!this.#app.getHostCapabilities()?.updateModelContext) return false;
    this.#context = [...this.#context, text].slice(-MOST_IN_CONTEXT);
    return this.#app.updateModelContext({ content: this.#context.map(block) }).then(
      () => true,
      () => false,
    );
  }
}
