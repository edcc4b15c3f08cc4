import { StoreError } from '@fa-widget/core';
import type { Batch, Changes, Link, Outcome, Row, Topic } from '../remote-store/link.ts';
import { pause } from '../remote-store/pause.ts';
import { CHANNEL, type PostgresDatabase } from './database.ts';
import type { Query } from './schema.ts';
import { hashOf, UserRows } from './user-rows.ts';

/** Under the 30 s after which proxies tend to drop a silent request. */
const WAIT_MS = 20_000;
const PAGE_ROWS = 500;
const PAGE_BYTES = 2 * 1024 * 1024;
/** How long a client may be away and still learn of a removal, or have its batch known again. */
const MEMORY = "interval '30 days'";

const text = (json: string) => JSON.parse(json) as string;

/** One user's rows. Every statement is bound to that user here, and no request names one. */
export class SqlLink implements Link {
  /** Stands for the user in notifications and answers. */
  readonly account: string;
  readonly #database: PostgresDatabase;
  readonly #user: string;
  readonly #maxBytes: number;

  constructor(database: PostgresDatabase, user: string, maxBytes: number) {
    this.account = hashOf('account', user);
    this.#database = database;
    this.#user = user;
    this.#maxBytes = maxBytes;
  }

  async version(): Promise<number> {
    const [row] = await this.#database.query<{ version: number }>(
      'select version::float8 from fa_widget_users where user_id = $1',
      [this.#user],
    );
    return row?.version ?? 0;
  }

  async read({ kind, owner }: Topic): Promise<[string, string][]> {
    const rows = await this.#database.query<{ key: string; value: string }>(
      `select key, value from fa_widget_rows
       where user_id = $1 and topic_hash = $2 and value is not null order by first_version`,
      [this.#user, hashOf(kind, owner)],
    );
    return rows.map(({ key, value }) => [text(key), value]);
  }

  write({ client, number, writes }: Batch): Promise<Outcome[]> {
    const user = this.#user;
    return this.#database.transaction(async (query) => {
      // This locks the user, so versions are committed in order and no watcher passes one over.
      const [totals] = await query<{ version: number; bytes: number }>(
        `insert into fa_widget_users as old (user_id) values ($1)
         on conflict (user_id) do update set version = old.version
         returning version::float8, bytes::float8`,
        [user],
      );
      const [last] = await query<{ number: number; outcomes: string }>(
        'select number::float8, outcomes from fa_widget_batches where user_id = $1 and client = $2',
        [user, client],
      );
      if (!last) await this.#forgetOld(query);
      else if (last.number === number) return JSON.parse(last.outcomes) as Outcome[];
      else if (last.number > number) {
        throw new StoreError(
          'storage-unavailable',
          'A later batch of this client is stored already.',
        );
      }

      const rows = new UserRows(query, user, totals!, this.#maxBytes);
      const outcomes: Outcome[] = [];
      for (const write of writes) outcomes.push(await rows.apply(write));
      await query(
        `with totals as (update fa_widget_users set version = $2, bytes = $3 where user_id = $1),
           batch as (
             insert into fa_widget_batches (user_id, client, number, outcomes) values ($1, $4, $5, $6)
             on conflict (user_id, client) do update set number = $5, outcomes = $6, changed_at = now()
           )
         select pg_notify('${CHANNEL}', $7)`,
        [user, rows.version, rows.bytes, client, number, JSON.stringify(outcomes), this.account],
      );
      return outcomes;
    });
  }

  changes(after: number, wait: boolean, signal: AbortSignal): Promise<Changes> {
    if (!wait) return this.#changesAfter(after);
    const woken = new AbortController();
    return this.#database.listening(
      this.account,
      () => woken.abort(),
      async () => {
        const changes = await this.#changesAfter(after);
        if (changes.version !== after) return changes;
        await pause(WAIT_MS, AbortSignal.any([signal, woken.signal]));
        return woken.signal.aborted ? this.#changesAfter(after) : changes;
      },
    );
  }

  async #changesAfter(after: number): Promise<Changes> {
    const found = await this.#database.query<Row>(
      `select kind, owner, key, value as json, writer, version::float8 from (
         select *, sum(bytes) over (order by version) - bytes as bytes_before from fa_widget_rows
         where user_id = $1 and version > $2 and kind <> 'claims' order by version limit ${PAGE_ROWS}
       ) as page where bytes_before < ${PAGE_BYTES} order by page.version`,
      [this.#user, after],
    );
    const rows = found.map(({ owner, key, writer, ...row }) => {
      return { ...row, owner: text(owner), key: text(key), writer: writer && text(writer) };
    });
    if (rows.length > 0) return { rows, version: rows.at(-1)!.version };
    // A client that is ahead of the database has outlived a restored backup, and starts over.
    return { rows, version: (await this.version()) < after ? 0 : after };
  }

  async #forgetOld(query: Query): Promise<void> {
    await query(
      `with batches as (delete from fa_widget_batches where user_id = $1 and changed_at < now() - ${MEMORY})
       delete from fa_widget_rows where user_id = $1 and value is null and changed_at < now() - ${MEMORY}`,
      [this.#user],
    );
  }
}
