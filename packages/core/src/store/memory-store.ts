import type { Json } from '../json.ts';
import { Listeners } from '../listeners.ts';
import {
  CHAT_LISTS,
  chatScope,
  mergeRecord,
  type ChatItem,
  type Grants,
  type StorageChange,
  type WidgetStore,
} from './widget-store.ts';

/** JSON text by owner and key. Text, so that no caller shares an object with the store. */
class Table<Change = never> {
  readonly #owners = new Map<string, Map<string, string>>();
  readonly #watchers = new Listeners<[string, Change]>();

  read<T>(owner: string): [string, T][] {
    return [...(this.#owners.get(owner) ?? [])].map(([key, json]) => [key, JSON.parse(json) as T]);
  }

  get(owner: string, key: string): unknown {
    return JSON.parse(this.#owners.get(owner)?.get(key) ?? 'null');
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

  /** Returns whether there was anything to delete. */
  delete(owner: string, key?: string): boolean {
    return key === undefined ? this.#owners.delete(owner) : !!this.#owners.get(owner)?.delete(key);
  }

  tell(owner: string, change: Change): void {
    this.#watchers.notify(owner, change);
  }

  watch(owner: string, listener: (change: Change) => void): () => void {
    return this.#watchers.add(
      (told, change) => told === owner && listener(structuredClone(change)),
    );
  }
}

/** A store that lasts as long as the page or process. */
export function createMemoryStore(): WidgetStore {
  const storage = new Table<StorageChange>();
  const grants = new Table<Grants>();
  const [records, items] = [new Table<ChatItem>(), new Table<ChatItem>()];
  const claims = new Table();

  function remove(table: Table<ChatItem>, owner: string, id: string): boolean {
    const removed = table.delete(owner, id);
    if (removed) table.tell(owner, { id, value: null });
    return removed;
  }

  function deleteWidget(chatId: string, widgetId: string): Promise<void> {
    storage.delete(chatScope(chatId, widgetId));
    grants.delete(chatScope(chatId, widgetId));
    remove(records, chatId, widgetId);
    return Promise.resolve();
  }

  return {
    readStorage(scope) {
      const entries = Object.fromEntries(storage.read<Json>(scope));
      return Promise.resolve({ entries, corruptKeys: [] });
    },
    writeStorage(scope, change) {
      if (storage.write(scope, change.key, change.value)) storage.tell(scope, change);
      return Promise.resolve();
    },
    seedStorage(scope, entries) {
      if (!storage.has(scope)) {
        for (const [key, value] of Object.entries(entries)) storage.write(scope, key, value);
      }
      return Promise.resolve();
    },
    watchStorage: (scope, listener) => storage.watch(scope, listener),

    readGrants: (scope) => Promise.resolve<Grants>(Object.fromEntries(grants.read(scope))),
    writeGrants(scope, given) {
      const changed = Object.entries(given).filter(
        ([field, names]) => names && grants.write(scope, field, names),
      );
      if (changed.length > 0) grants.tell(scope, Object.fromEntries(changed));
      return Promise.resolve();
    },
    watchGrants: (scope, listener) => grants.watch(scope, listener),

    readRecords: (chatId) => Promise.resolve(records.read(chatId).map(([, record]) => record)),
    writeRecord(chatId, record, fields) {
      const { id } = record;
      const value = mergeRecord(records.get(chatId, id), record, fields);
      if (records.write(chatId, id, value)) records.tell(chatId, { id, value });
      return Promise.resolve();
    },
    deleteWidget,
    watchRecords: (chatId, listener) => records.watch(chatId, listener),

    readItems: (chatId, list) =>
      Promise.resolve(items.read(`${list}/${chatId}`).map(([id, value]) => ({ id, value }))),
    writeItem(chatId, list, item) {
      const owner = `${list}/${chatId}`;
      if (items.write(owner, item.id, item.value)) items.tell(owner, item);
      return Promise.resolve();
    },
    removeItem: (chatId, list, id) => Promise.resolve(remove(items, `${list}/${chatId}`, id)),
    watchItems: (chatId, list, listener) => items.watch(`${list}/${chatId}`, listener),

    claim: (chatId, key) => claims.write(chatId, key, true),
    deleteChat(chatId) {
      for (const [id] of records.read(chatId)) void deleteWidget(chatId, id);
      for (const owner of CHAT_LISTS.map((list) => `${list}/${chatId}`)) {
        for (const [id] of items.read(owner)) remove(items, owner, id);
      }
      claims.delete(chatId);
      return Promise.resolve();
    },
  };
}
