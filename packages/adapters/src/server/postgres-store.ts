import { resolveLimits } from '@fa-widget/core';
import { linkedStore, type RemoteStore } from '../remote-store/linked-store.ts';
import { PostgresDatabase, type DatabaseOptions } from './database.ts';
import { LINK } from './link-key.ts';
import { SqlLink } from './sql-link.ts';
import { checkUser } from './user-id.ts';

export interface PostgresStoreOptions extends DatabaseOptions {
  /** The most that this user may store. Default 100 MiB. */
  maxBytes?: number;
}

/**
 * One user's store in the embedded PGlite, or in PostgreSQL. It is cheap, so make one for each
 * request. The tables, whose names start with `fa_widget_`, are made on first use.
 */
export function postgresStore(options: PostgresStoreOptions): RemoteStore {
  const user = checkUser(options?.user);
  const { maxBytes } = resolveLimits({ maxBytes: 100 * 1024 * 1024 }, options);
  const link = new SqlLink(PostgresDatabase.of(options.database), user, maxBytes);
  return Object.assign(linkedStore(link), { [LINK]: link });
}
