import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { SecretBacking } from '@fa-widget/core';
import { PostgresDatabase, type DatabaseOptions } from './database.ts';
import { checkUser } from './user-id.ts';

const CIPHER = 'aes-256-gcm';
const TAG = { authTagLength: 16 };
const LEAST_KEY_LENGTH = 32;

export interface PostgresSecretsOptions extends DatabaseOptions {
  /** At least 32 random characters, which you keep outside the database. */
  key: string;
}

/** A backing for `createSecretStore` that keeps one user's secrets in the database, encrypted. */
export function postgresSecrets(options: PostgresSecretsOptions): SecretBacking {
  const user = checkUser(options?.user);
  const { query } = PostgresDatabase.of(options.database);
  if (typeof options.key !== 'string' || options.key.length < LEAST_KEY_LENGTH) {
    throw new TypeError(
      `key must be at least ${LEAST_KEY_LENGTH} random characters. Make one with: openssl rand -base64 32`,
    );
  }
  const key = Buffer.from(hkdfSync('sha256', options.key, '', 'fa-widget-sdk secrets', 32));
  // A value that is copied to another user or name does not open.
  const placeOf = (name: string) => Buffer.from(JSON.stringify([user, name]));

  function seal(name: string, value: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, key, nonce, TAG).setAAD(placeOf(name));
    const data = Buffer.concat([cipher.update(value), cipher.final()]);
    return [nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64')).join('.');
  }

  function open(name: string, sealed: string): string {
    try {
      const [nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64'));
      const cipher = createDecipheriv(CIPHER, key, nonce!, TAG)
        .setAAD(placeOf(name))
        .setAuthTag(tag!);
      return Buffer.concat([cipher.update(data!), cipher.final()]).toString();
    } catch (cause) {
      throw new Error(`${name} could not be decrypted. Use the key that it was saved with.`, {
        cause,
      });
    }
  }

  return {
    // The next request may reach another process, which has only the database.
    required: true,
    async load() {
      const rows = await query<{ name: string; sealed: string }>(
        'select name, sealed from fa_widget_secrets where user_id = $1',
        [user],
      );
      return Object.fromEntries(rows.map(({ name, sealed }) => [name, open(name, sealed)]));
    },
    async save(name, value) {
      await query(
        `with owner as (insert into fa_widget_users (user_id) values ($1) on conflict do nothing)
         insert into fa_widget_secrets values ($1, $2, $3)
         on conflict (user_id, name) do update set sealed = $3`,
        [user, name, seal(name, value)],
      );
    },
    async delete(name) {
      await query('delete from fa_widget_secrets where user_id = $1 and name = $2', [user, name]);
    },
  };
}
