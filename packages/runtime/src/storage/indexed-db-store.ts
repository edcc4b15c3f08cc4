import type { Grants, WidgetStore } from '@fa-widget/core';
import { ChangeFeed, type ScopedChange } from './change-feed.ts';
import type { Database, Transaction } from './database.ts';
import type * as Tables from './tables.ts';

export interface IndexedDbStoreOptions {
  /** The database's name. Default: `fa-widget-sdk`. Give each account of your site its own. */
  name?: string;
}

/** Few enough that issuing them does not hold up the page. */
const MOST_WRITES_AT_ONCE = 500;

/** Keeps widget storage, grants and records in IndexedDB. Nothing is loaded or opened until first use. */
export function indexedDbStore({
  name = 'fa-widget-sdk',
}: IndexedDbStoreOptions = {}): WidgetStore {
  const feed = new ChangeFeed(`fa-widget-sdk:${name}`);
  let database: Database | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  /** The writes that wait their turn. No timer is involved: they start when the one before ends. */
  let batch: { changes: Map<string, ScopedChange>; saved: Promise<void> } | undefined;

  function enqueue<Result>(
    work: (tables: typeof Tables, transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    batch = undefined;
    const done = queue.then(async () => {
      const tables = await import('./tables.ts');
      database ??= new tables.Database(name);
      return database.transact((transaction) => work(tables, transaction));
    });
    queue = done.catch(() => {});
    return done;
  }

  function startBatch() {
    const changes = new Map<string, ScopedChange>();
    const close = () => batch?.changes === changes && (batch = undefined);
    const written = enqueue(async (tables, transaction) => {
      close();
      const all = [...changes.values()];
      const rows = all.flatMap(({ scope, key, value }) =>
        tables.rowsOf(scope, { [key]: value ?? null }),
      );
      const changed = await tables.writeRows(transaction, 'storage', rows);
      return all.filter((_, index) => changed[index]);
    });
    return { changes, saved: written.finally(close).then((changed) => feed.publish(changed)) };
  }

  const write = (table: 'grants' | 'records', owner: string, entries: object) =>
    enqueue(async (tables, transaction) => {
      await tables.writeRows(transaction, table, tables.rowsOf(owner, entries));
    });

  return {
    readStorage: (scope) =>
      enqueue((tables, transaction) => tables.readEntries(transaction, 'storage', scope)),
    writeStorage(scope, change) {
      if (!batch || batch.changes.size >= MOST_WRITES_AT_ONCE) batch = startBatch();
      batch.changes.set(JSON.stringify([scope, change.key]), { ...change, scope });
      return batch.saved;
    },
    seedStorage: (scope, entries) =>
      enqueue((tables, transaction) => tables.seedStorage(transaction, scope, entries)),
    watchStorage: (scope, listener) => feed.watch(scope, listener),

    async readGrants(scope): Promise<Grants> {
      const { entries } = await enqueue((tables, transaction) =>
        tables.readEntries(transaction, 'grants', scope),
      );
      return { permissions: namesIn(entries.permissions), keys: namesIn(entries.keys) };
    },
    writeGrants: (scope, grants) => write('grants', scope, grants),

    readRecords: (chatId) =>
      enqueue((tables, transaction) => tables.readRecords(transaction, chatId)),
    writeRecord: (chatId, record) => write('records', chatId, { [record.id]: record }),
    deleteWidget: (chatId, widgetId) =>
      enqueue((tables, transaction) => tables.deleteWidget(transaction, chatId, widgetId)),
  };
}

function namesIn(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.filter((name) => typeof name === 'string') : undefined;
}
