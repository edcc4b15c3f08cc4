import type { Json } from '../json.ts';
import { Listeners } from '../listeners.ts';
import { chatScope, type Grants, type StorageChange, type WidgetStore } from './widget-store.ts';

/** JSON text by owner and key. Text, so that no caller shares an object with the store. */
class Table {
  readonly #owners = new Map<string, Map<string, string>>();

  read<T>(owner: string): [string, T][] {
    return [...(this.#owners.get(owner) ?? [])].map(([key, json]) => [key, JSON.parse(json) as T]);
  }

  has(owner: string): boolean {
    return this.#owners.has(owner);
  }

  /** Returns whether the value changed. */
  write(owner: string, key: string, value: unknown): boolean {
    const rows = this.#owners.get(owner) ?? new Map<string, string>();
    const json = JSON.stringify(value ?? null);
    const changed = rows.get(key) !== json;
    this.#owners.set(owner, rows.set(key, json));
    return changed;
  }

  delete(owner: string, key?: string): void {
    if (key === undefined) this.#owners.delete(owner);
    else this.#owners.get(owner)?.delete(key);
  }
}

/** A store that lasts as long as the page or process. */
export function createMemoryStore(): WidgetStore {
  const [storage, grants, records] = [new Table(), new Table(), new Table()];
  const watchers = new Listeners<[string, StorageChange]>();
  return {
    readStorage(scope) {
      const entries = Object.fromEntries(storage.read<Json>(scope));
      return Promise.resolve({ entries, corruptKeys: [] });
    },
    writeStorage(scope, change) {
      if (storage.write(scope, change.key, change.value)) watchers.notify(scope, change);
      return Promise.resolve();
    },
    seedStorage(scope, entries) {
      if (!storage.has(scope)) {
        for (const [key, value] of Object.entries(entries)) storage.write(scope, key, value);
      }
      return Promise.resolve();
    },
    watchStorage: (scope, listener) =>
      watchers.add((changed, change) => changed === scope && listener(structuredClone(change))),

    readGrants: (scope) => Promise.resolve<Grants>(Object.fromEntries(grants.read(scope))),
    writeGrants(scope, given) {
      for (const [field, names] of Object.entries(given)) {
        if (names) grants.write(scope, field, names);
      }
      return Promise.resolve();
    },

    readRecords: (chatId) => Promise.resolve(records.read(chatId).map(([, record]) => record)),
    writeRecord(chatId, record) {
      records.write(chatId, record.id, record);
      return Promise.resolve();
    },
    deleteWidget(chatId, widgetId) {
      records.delete(chatId, widgetId);
      storage.delete(chatScope(chatId, widgetId));
      grants.delete(chatScope(chatId, widgetId));
      return Promise.resolve();
    },
  };
}
