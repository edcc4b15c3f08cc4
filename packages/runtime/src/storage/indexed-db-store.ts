import {
  CHAT_LISTS,
  type ChatItem,
  chatScope,
  type Grants,
  Listeners,
  type StorageChange,
  type WidgetStore,
} from '@fa-widget/core';
import { ChangeFeed, type Scoped } from './change-feed.ts';
import type { Database, Transaction } from './database.ts';
import type * as Tables from './tables.ts';

export interface IndexedDbStoreOptions {
  /** The database's name. Default: `fa-widget-sdk`. Give each account of your site its own. */
  name?: string;
}

type Work<Result> = (tables: typeof Tables, transaction: Transaction) => Promise<Result>;

/** Few enough that issuing them does not hold up the page. */
const MOST_WRITES_AT_ONCE = 500;

/** A chat's lists and claims lie in the `storage` table, under owners that no widget's scope has. */
const ownerOf = (list: string, chatId: string) => `${list}/${chatId}`;

/** Keeps widget storage, grants and chats in IndexedDB. Nothing is loaded or opened until first use. */
export function indexedDbStore({
  name = 'fa-widget-sdk',
}: IndexedDbStoreOptions = {}): WidgetStore {
  const storageFeed = new ChangeFeed<StorageChange>(`fa-widget-sdk:${name}`);
  const grantFeed = new ChangeFeed<Grants>(`fa-widget-sdk-grants:${name}`);
  const chatFeed = new ChangeFeed<ChatItem>(`fa-widget-sdk-chats:${name}`);
  const lossWatchers = new Listeners();
  const copies = new Set<Tables.ChatCopy>();
  let database: Database | undefined;
  /** What a loss of the data has left to do: write the copies, and tell the watchers. */
  let [copiesOwed, lost] = [false, false];
  let queue: Promise<unknown> = Promise.resolve();
  /** The writes that wait their turn. No timer is involved: they start when the one before ends. */
  let batch: { changes: Map<string, Scoped<StorageChange>>; saved: Promise<void> } | undefined;

  function enqueue<Result>(work: Work<Result>, { restores = false } = {}): Promise<Result> {
    batch = undefined;
    const done = queue.then(async () => {
      const tables = await import('./tables.ts');
      database ??= new tables.Database(name, () => (copiesOwed = lost = true));
      if (restores && copiesOwed) {
        for (const copy of copies) await database.transact((each) => copy.restore(each));
        copiesOwed = false;
      }
      return database.transact((transaction) => work(tables, transaction));
    });
    queue = done.catch(() => {});
    return done;
  }

  /** Data that the user has cleared stays cleared, unless they go on to use what is still open. */
  async function write<Result>(work: Work<Result>): Promise<Result> {
    const result = await enqueue(work, { restores: true });
    if (!lost) return result;
    lost = false;
    lossWatchers.notify();
    // This write counts as saved only with the data that it builds on.
    await queue;
    return result;
  }

  /** A widget of an open chat that is mounted after a loss must not start from nothing. */
  const readScope = (table: 'storage' | 'grants', scope: string) =>
    (lost && [...copies].some((copy) => copy.has(scope)) ? write : enqueue)((tables, transaction) =>
      tables.readEntries(transaction, table, scope),
    );

  /** Keeps a copy of a chat's widgets' data for as long as the chat is open. */
  function keepCopy(chatId: string): () => void {
    let copy: Tables.ChatCopy | undefined;
    let isOpen = true;
    // If the database fails, the chat's own reads say so.
    const read = (scope?: string) =>
      void enqueue(async (tables, transaction) => {
        if (isOpen) copies.add((copy ??= new tables.ChatCopy(chatId)));
        await copy?.read(transaction, scope);
      }).catch(() => {});
    const stops = [
      storageFeed.watchAll((all) => all.forEach((each) => copy?.note('storage', each.scope, each))),
      grantFeed.watchAll((all) => {
        for (const { scope, ...grants } of all) {
          for (const [key, value] of Object.entries(grants))
            copy?.note('grants', scope, { key, value });
        }
      }),
      chatFeed.watch(ownerOf('records', chatId), ({ id, value }) => {
        const scope = chatScope(chatId, id);
        if (value === null) copy?.forget(scope);
        // No feed tells of a new widget's `initialState`.
        else if (!copy?.has(scope)) read(scope);
      }),
    ];
    read();
    return () => {
      isOpen = false;
      if (copy) copies.delete(copy);
      for (const stop of stops) stop();
    };
  }

  function startBatch() {
    const changes = new Map<string, Scoped<StorageChange>>();
    const close = () => batch?.changes === changes && (batch = undefined);
    const written = write(async (tables, transaction) => {
      close();
      const all = [...changes.values()];
      const rows = all.flatMap(({ scope, key, value }) =>
        tables.rowsOf(scope, { [key]: value ?? null }),
      );
      const changed = await tables.writeRows(transaction, 'storage', rows);
      return all.filter((_, index) => changed[index]);
    });
    return { changes, saved: written.finally(close).then((all) => storageFeed.publish(all)) };
  }

  const tellRemoved = (scope: string, ids: string[]) =>
    chatFeed.publish(ids.map((id) => ({ scope, id, value: null })));

  return {
    readStorage: (scope) => readScope('storage', scope),
    writeStorage(scope, change) {
      if (!batch || batch.changes.size >= MOST_WRITES_AT_ONCE) batch = startBatch();
      batch.changes.set(JSON.stringify([scope, change.key]), { ...change, scope });
      return batch.saved;
    },
    seedStorage: (scope, entries) =>
      write((tables, transaction) => tables.seedStorage(transaction, scope, entries)),
    watchStorage: (scope, listener) => storageFeed.watch(scope, listener),

    async readGrants(scope): Promise<Grants> {
      const { entries } = await readScope('grants', scope);
      return { permissions: namesIn(entries.permissions), keys: namesIn(entries.keys) };
    },
    async writeGrants(scope, grants) {
      const given = Object.entries(grants).filter(([, names]) => names !== undefined);
      const changed = await write((tables, transaction) =>
        tables.writeRows(transaction, 'grants', tables.rowsOf(scope, grants)),
      );
      const fields = given.filter((_, index) => changed[index]);
      if (fields.length > 0) grantFeed.publish([{ ...Object.fromEntries(fields), scope }]);
    },
    watchGrants: (scope, listener) => grantFeed.watch(scope, listener),

    readRecords: (chatId) =>
      enqueue((tables, transaction) => tables.readRecords(transaction, chatId)),
    async writeRecord(chatId, record, fields) {
      const value = await write((tables, transaction) =>
        tables.writeRecord(transaction, chatId, record, fields),
      );
      if (value) chatFeed.publish([{ scope: ownerOf('records', chatId), id: record.id, value }]);
    },
    async deleteWidget(chatId, widgetId) {
      await enqueue((tables, transaction) => tables.deleteWidget(transaction, chatId, widgetId));
      tellRemoved(ownerOf('records', chatId), [widgetId]);
    },
    watchRecords(chatId, listener) {
      const stops = [chatFeed.watch(ownerOf('records', chatId), listener), keepCopy(chatId)];
      return () => stops.forEach((stop) => stop());
    },

    readItems: (chatId, list) =>
      enqueue((tables, transaction) => tables.readItems(transaction, ownerOf(list, chatId))),
    async writeItem(chatId, list, item) {
      const scope = ownerOf(list, chatId);
      const [changed] = await write((tables, transaction) =>
        tables.writeRows(transaction, 'storage', tables.rowsOf(scope, { [item.id]: item.value })),
      );
      if (changed) chatFeed.publish([{ ...item, scope }]);
    },
    async removeItem(chatId, list, id) {
      const scope = ownerOf(list, chatId);
      const removed = await enqueue((tables, transaction) =>
        tables.removeRow(transaction, scope, id),
      );
      if (removed) tellRemoved(scope, [id]);
      return removed;
    },
    watchItems: (chatId, list, listener) => chatFeed.watch(ownerOf(list, chatId), listener),

    async claim(chatId, key) {
      const rows = [{ owner: ownerOf('claims', chatId), name: key, json: 'true' }];
      const [isNew] = await write((tables, transaction) =>
        tables.writeRows(transaction, 'storage', rows),
      );
      return isNew === true;
    },
    async deleteChat(chatId) {
      const removed = await enqueue(async (tables, transaction) => {
        const widgetIds = await tables.removeRows(transaction, 'records', chatId);
        for (const id of widgetIds) await tables.deleteWidget(transaction, chatId, id);
        const lists = new Map([['records', widgetIds]]);
        for (const list of [...CHAT_LISTS, 'claims']) {
          lists.set(list, await tables.removeRows(transaction, 'storage', ownerOf(list, chatId)));
        }
        return lists;
      });
      for (const [list, ids] of removed) tellRemoved(ownerOf(list, chatId), ids);
    },
    watchLoss: (listener) => lossWatchers.add(listener),
  };
}

function namesIn(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((name) => typeof name === 'string') : undefined;
}
