import { chatScope } from '@fa-widget/core';
import { topicId, type Row, type Topic, type Write } from './link.ts';

type Entries = [key: string, json: string][];

/** What this page knows of its widgets' storage and grants, to start them by without the server. */
export class LocalCopies {
  readonly #copies = new Map<string, Map<string, string>>();
  /** The topics whose copy has every row. */
  readonly #whole = new Set<string>();
  /** The scopes of the widgets that the server is known to have. */
  readonly #stored = new Set<string>();
  /** The scopes of the widgets that were made here, and of which the server has not told. */
  readonly #fresh = new Set<string>();

  get(topic: Topic): Entries | undefined {
    return this.#whole.has(topicId(topic)) ? [...this.#rows(topic)] : undefined;
  }

  /** Whether nobody else can have written to it. */
  isFresh({ owner }: Topic): boolean {
    return this.#fresh.has(owner);
  }

  /** Takes what the server holds, and the writes that it has yet to get. */
  read(topic: Topic, entries: Entries, unsaved: Write[]): void {
    if (topic.kind === 'records') for (const [key] of entries) this.#noteStored(topic.owner, key);
    if (!isCopied(topic)) return;
    this.#copies.set(topicId(topic), new Map(entries));
    this.#whole.add(topicId(topic));
    for (const write of unsaved) if (write.owner === topic.owner) this.wrote(write);
  }

  wrote(write: Write): void {
    if (write.type === 'seed') {
      const rows = this.#rows({ kind: 'storage', owner: write.owner });
      if (rows.size === 0) for (const [key, json] of write.entries) rows.set(key, json);
    } else if (write.type === 'deleteWidget') {
      this.#forget(chatScope(write.owner, write.key));
    } else if (write.type === 'deleteChat') {
      for (const scope of [...this.#stored, ...this.#fresh]) {
        if (scope.startsWith(chatScope(write.owner, ''))) this.#forget(scope);
      }
    } else if (write.type === 'put' && isCopied(write)) {
      this.#rows(write).set(write.key, write.json);
    } else if (write.type === 'put' && write.kind === 'records' && !write.fields) {
      const scope = chatScope(write.owner, write.key);
      if (this.#stored.has(scope)) return;
      this.#fresh.add(scope);
      for (const id of topicsOf(scope)) this.#whole.add(id);
    }
  }

  heard(row: Row): void {
    if (row.kind === 'records' && row.json === null) this.#forget(chatScope(row.owner, row.key));
    else if (row.kind === 'records') this.#noteStored(row.owner, row.key);
    else if (row.json !== null) this.#copies.get(topicId(row))?.set(row.key, row.json);
  }

  #noteStored(chatId: string, widgetId: string): void {
    this.#stored.add(chatScope(chatId, widgetId));
    this.#fresh.delete(chatScope(chatId, widgetId));
  }

  #forget(scope: string): void {
    this.#fresh.delete(scope);
    for (const id of topicsOf(scope)) {
      this.#copies.delete(id);
      this.#whole.delete(id);
    }
  }

  #rows(topic: Topic): Map<string, string> {
    const rows = this.#copies.get(topicId(topic)) ?? new Map<string, string>();
    this.#copies.set(topicId(topic), rows);
    return rows;
  }
}

const isCopied = ({ kind }: Topic) => kind === 'storage' || kind === 'grants';

const topicsOf = (owner: string) =>
  (['storage', 'grants'] as const).map((kind) => topicId({ kind, owner }));
