import { StoreError } from '@fa-widget/core';

export type Query = <Row = never>(text: string, values?: unknown[]) => Promise<Row[]>;

/**
 * The statements that lead to each version, from 1. Never edit one that is released.
 *
 * Owners, keys and values are JSON text, since neither `text` nor `jsonb` takes every string, and
 * rows are found by hashes, since an index takes no long one.
 */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table fa_widget_users (
      user_id text primary key,
      version bigint not null default 0,
      bytes bigint not null default 0
    )`,
    `create table fa_widget_rows (
      user_id text not null references fa_widget_users on delete cascade,
      topic_hash text not null,
      key_hash text not null,
      kind text not null,
      owner text not null,
      key text not null,
      value text,
      writer text,
      bytes integer not null,
      first_version bigint not null,
      version bigint not null,
      changed_at timestamptz not null default now(),
      primary key (user_id, topic_hash, key_hash)
    )`,
    'create index fa_widget_changes on fa_widget_rows (user_id, version)',
    'create index fa_widget_removals on fa_widget_rows (user_id, changed_at) where value is null',
    `create table fa_widget_batches (
      user_id text not null references fa_widget_users on delete cascade,
      client text not null,
      number bigint not null,
      outcomes text not null,
      changed_at timestamptz not null default now(),
      primary key (user_id, client)
    )`,
    `create table fa_widget_secrets (
      user_id text not null references fa_widget_users on delete cascade,
      name text not null,
      sealed text not null,
      primary key (user_id, name)
    )`,
  ],
];

/** Brings the tables up to date, in a transaction. Servers that start together take turns. */
export async function migrate(query: Query): Promise<void> {
  await query("select pg_advisory_xact_lock(hashtext('fa_widget_schema'))");
  // Asked first, so that a role which may not create tables can use those that are there.
  const [table] = await query<{ name: unknown }>("select to_regclass('fa_widget_schema') as name");
  if (!table!.name) await query('create table fa_widget_schema (version integer primary key)');
  const [row] = await query<{ version: number | null }>(
    'select max(version) as version from fa_widget_schema',
  );
  const found = row!.version ?? 0;
  if (found > MIGRATIONS.length) {
    throw new StoreError(
      'storage-newer-format',
      `The database has schema ${found} and this release knows schema ${MIGRATIONS.length}, so it is left as it is. Update fa-widget-sdk.`,
    );
  }
  for (let version = found + 1; version <= MIGRATIONS.length; version++) {
    for (const statement of MIGRATIONS[version - 1]!) await query(statement);
    await query('insert into fa_widget_schema values ($1)', [version]);
  }
}
