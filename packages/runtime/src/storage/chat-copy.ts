import { chatScope, type StorageChange } from '@fa-widget/core';
import type { Transaction } from './database.ts';

const COPIED = ['storage', 'grants'] as const;

type Table = (typeof COPIED)[number];

/**
 * The storage and grants of an open chat's widgets, as JSON text in memory. If the database is
 * cleared, this is all that is left of a widget that is not mounted.
 */
export class ChatCopy {
  readonly #prefix: string;
  readonly #scopes = new Map<string, Record<Table, Map<string, unknown>>>();

  constructor(chatId: string) {
    this.#prefix = chatScope(chatId, '');
  }

  has(scope: string): boolean {
    return this.#scopes.has(scope);
  }

  /** Copies one widget's rows, or else those of the whole chat. */
  async read(transaction: Transaction, scope?: string): Promise<void> {
    const [first, last] = scope ? [scope, scope] : [this.#prefix, `${this.#prefix}\uffff`];
    const range = IDBKeyRange.bound([first], [last, []]);
    for (const table of COPIED) {
      const store = transaction.objectStore(table);
      const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      keys.forEach(([owner, name], index) => this.#rows(table, owner).set(name, values[index]));
    }
  }

  /** Takes in a write of this tab or another. */
  note(table: Table, scope: string, { key, value }: Omit<StorageChange, 'writer'>): void {
    if (!scope.startsWith(this.#prefix)) return;
    this.#rows(table, scope).set(key, JSON.stringify(value ?? null));
  }

  forget(scope: string): void {
    this.#scopes.delete(scope);
  }

  /** Writes the rows that the database lacks. Another tab may have written newer ones by now. */
  async restore(transaction: Transaction): Promise<void> {
    const writes = [...this.#scopes].flatMap(([scope, tables]) =>
      COPIED.flatMap((table) =>
        [...tables[table]].map(async ([name, json]) => {
          const store = transaction.objectStore(table);
          if ((await store.count([scope, name])) === 0) await store.put(json, [scope, name]);
        }),
      ),
    );
    await Promise.all(writes);
  }

  #rows(table: Table, scope: string): Map<string, unknown> {
    if (!this.has(scope)) this.#scopes.set(scope, { storage: new Map(), grants: new Map() });
    return this.#scopes.get(scope)![table];
  }
}
