import { messageOf, StoreError } from '@fa-widget/core';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** The stored format, which is also the database's version. docs/storage.md describes it. */
const FORMAT_VERSION = 1;

/** JSON text by owner and name. It is typed as unknown, because it may have been damaged. */
interface Table {
  key: [owner: string, name: string];
  value: unknown;
}

interface Schema extends DBSchema {
  storage: Table;
  grants: Table;
  records: Table;
  setAside: {
    key: number;
    value: { table: string; key: Table['key']; value: unknown; at: string };
  };
}

const TABLES = ['storage', 'grants', 'records'] as const;
const STORES = [...TABLES, 'setAside'] as const;

export type TableName = (typeof TABLES)[number];
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** One connection, which opens at first use and again after the browser has closed it. */
export class Database {
  #connection: Promise<IDBPDatabase<Schema>> | undefined;
  readonly #onLoss: () => void;

  /** `onLoss` is called when the database is deleted, or the browser clears the site's data. */
  constructor(
    readonly name: string,
    onLoss: () => void,
  ) {
    this.#onLoss = onLoss;
  }

  /** Runs `work` as one transaction, and resolves once that is committed. */
  async transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    try {
      const transaction = (await (this.#connection ??= this.#open())).transaction(
        STORES,
        'readwrite',
      );
      const [result, commit] = await Promise.allSettled([work(transaction), transaction.done]);
      // When a commit fails, its requests only say that they were aborted.
      if (commit.status === 'rejected') throw transaction.error ?? commit.reason;
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    } catch (error) {
      throw this.#explain(error);
    }
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => (this.#connection = undefined);
    const database = await openDB<Schema>(this.name, FORMAT_VERSION, {
      upgrade(created) {
        for (const table of TABLES) created.createObjectStore(table);
        created.createObjectStore('setAside', { autoIncrement: true });
      },
      // Another tab wants to upgrade or delete the database, and would wait on us for ever.
      blocking: (_, newVersion) => {
        database.close();
        forget();
        if (newVersion === null) this.#onLoss();
      },
      terminated: () => {
        forget();
        this.#onLoss();
      },
    }).catch((error: unknown) => {
      forget();
      throw error;
    });
    return database;
  }

  #explain(cause: unknown): StoreError {
    const name = cause instanceof Error ? cause.name : '';
    if (name === 'VersionError') {
      const message = `The saved widget data ("${this.name}") comes from a later release, and has been left as it is. Reload the page to update; until then, nothing is saved.`;
      return new StoreError('storage-newer-format', message, { cause });
    }
    if (name === 'QuotaExceededError') {
      const message =
        "The browser's storage for this site is full, so the latest changes are not saved. Free some space.";
      return new StoreError('storage-full', message, { cause });
    }
    const message = `The browser refuses access to IndexedDB (${messageOf(cause)}), so changes are not saved. Allow this site to store data.`;
    return new StoreError('storage-unavailable', message, { cause });
  }
}

/** Every key of one owner. In IndexedDB's order, an array comes after any string. */
export const keysOf = (owner: string): IDBKeyRange => IDBKeyRange.bound([owner], [owner, []]);
