import { Listeners } from '@fa-widget/core';
import { embeddedDatabase } from './embedded-database.ts';
import { migrate, type Query } from './schema.ts';

interface Queryable {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

interface PoolClient extends Queryable {
  on(event: 'error', listener: (error: Error) => void): unknown;
  on(event: 'notification', listener: (message: { payload?: string }) => void): unknown;
  off(event: 'error', listener: (error: Error) => void): unknown;
  release(destroy?: boolean): void;
}

interface Pool extends Queryable {
  readonly totalCount: number;
  connect(): Promise<PoolClient>;
  on(event: 'error', listener: (error: Error) => void): unknown;
}

export interface Embedded extends Queryable {
  transaction<Result>(work: (transaction: Queryable) => Promise<Result>): Promise<Result>;
  listen(channel: string, listener: (payload: string) => void): Promise<() => Promise<void>>;
}

/** A `PGlite`, for one process, or a `Pool` of `pg`, for any number. */
export type PostgresClient = Embedded | Pool;

export interface DatabaseOptions {
  /** Whose data this is. Take it from your own sign-in, never from the request's body. */
  user: string;
  /** A `Pool` of `pg`, your own `PGlite`, or a folder for the embedded one. Default `.fa-widget-data`. */
  database?: PostgresClient | string;
}

export const CHANNEL = 'fa_widget';
/** The listening connection goes back after this long unused, so that the pool can end. */
const LINGER_MS = 1_000;

interface Driver {
  transaction<Result>(work: (transaction: Queryable) => Promise<Result>): Promise<Result>;
  listen(hear: (payload: string) => void, lost: () => void): Promise<() => unknown>;
}

const embeddedDriver = (database: Embedded): Driver => ({
  transaction: (work) => database.transaction(work),
  listen: (hear) => database.listen(CHANNEL, hear),
});

function poolDriver(pool: Pool): Driver {
  // Unheard, a lost connection ends the process. The next query reports it.
  const ignore = () => {};
  pool.on('error', ignore);
  return {
    async transaction(work) {
      const client = await pool.connect();
      let failed = true;
      client.on('error', ignore);
      try {
        // A server that freezes midway must not keep its user's lock.
        await client.query(
          "begin isolation level read committed; set local idle_in_transaction_session_timeout = '15s'",
        );
        const result = await work(client);
        await client.query('commit');
        failed = false;
        return result;
      } finally {
        // Closing a connection rolls its transaction back.
        if (!failed) client.off('error', ignore);
        client.release(failed);
      }
    },
    async listen(hear, lost) {
      const client = await pool.connect();
      client.on('notification', ({ payload = '' }) => hear(payload));
      client.on('error', lost);
      await client.query(`listen ${CHANNEL}`).catch((error) => {
        client.release(true);
        throw error;
      });
      return () => client.release(true);
    },
  };
}

const queryOn =
  (target: Queryable): Query =>
  async (text, values) =>
    (await target.query(text, values)).rows as never;

/** What all the stores on one client share: the schema, and one listener for changes. */
export class PostgresDatabase {
  static readonly #all = new WeakMap<PostgresClient, PostgresDatabase>();
  readonly #client: PostgresClient;
  readonly #driver: Driver;
  readonly #waiters = new Map<string, Listeners>();
  #migrated: Promise<void> | undefined;
  #listening: Promise<() => unknown> | undefined;
  #linger: ReturnType<typeof setTimeout> | undefined;

  static of(given: DatabaseOptions['database'] = '.fa-widget-data'): PostgresDatabase {
    const client = typeof given === 'string' ? embeddedDatabase(given) : given;
    if (typeof client?.query !== 'function' || !('totalCount' in client || 'listen' in client)) {
      throw new TypeError('database must be a folder, a PGlite or a Pool of pg.');
    }
    if (!PostgresDatabase.#all.has(client))
      PostgresDatabase.#all.set(client, new PostgresDatabase(client));
    return PostgresDatabase.#all.get(client)!;
  }

  private constructor(client: PostgresClient) {
    this.#client = client;
    this.#driver = 'totalCount' in client ? poolDriver(client) : embeddedDriver(client);
  }

  readonly query: Query = async (text, values) => {
    await this.#migrate();
    return queryOn(this.#client)(text, values);
  };

  async transaction<Result>(work: (query: Query) => Promise<Result>): Promise<Result> {
    await this.#migrate();
    return this.#driver.transaction((transaction) => work(queryOn(transaction)));
  }

  /** Runs `work` once it is certain that `wake` is called for each later change of the account. */
  async listening<Result>(
    account: string,
    wake: () => void,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const waiters = this.#waiters.get(account) ?? new Listeners();
    const stop = waiters.add(wake);
    this.#waiters.set(account, waiters);
    clearTimeout(this.#linger);
    try {
      await this.#listen();
      return await work();
    } finally {
      stop();
      if (waiters.size === 0) this.#waiters.delete(account);
      if (this.#waiters.size === 0) this.#linger = setTimeout(() => this.#unlisten(), LINGER_MS);
    }
  }

  #listen(): Promise<unknown> {
    const hear = (account: string) => this.#waiters.get(account)?.notify();
    const lost = () => {
      if (this.#listening === listening) this.#unlisten();
      for (const waiters of this.#waiters.values()) waiters.notify();
    };
    const listening = (this.#listening ??= this.#driver.listen(hear, lost).catch((error) => {
      lost();
      throw error;
    }));
    return listening;
  }

  #unlisten(): void {
    // The database may be closed by now.
    this.#listening?.then((stop) => stop()).catch(() => {});
    this.#listening = undefined;
  }

  #migrate(): Promise<void> {
    return (this.#migrated ??= this.#driver
      .transaction((transaction) => migrate(queryOn(transaction)))
      .catch((error) => {
        this.#migrated = undefined;
        throw error;
      }));
  }
}
