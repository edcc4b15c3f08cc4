import { createHash } from 'node:crypto';
import { CHAT_LISTS, chatScope, mergeRecord, type WidgetRecord } from '@fa-widget/core';
import type { Kind, Outcome, Write } from '../remote-store/link.ts';
import type { Query } from './schema.ts';

/** About what a row costs beside its text, so that empty values count towards the limit too. */
const ROW_BYTES = 200;

export const hashOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 27);

interface Place {
  kind: Kind | 'claims';
  owner: string;
  key: string;
}

interface Stored {
  value: string | null;
  version: number;
  bytes: number;
}

const weigh = ({ owner, key }: Place, json: string) =>
  ROW_BYTES + Buffer.byteLength(owner + key + json);

/** Applies writes to one user's rows, in a transaction that holds that user's lock. */
export class UserRows {
  version: number;
  bytes: number;
  readonly #query: Query;
  readonly #user: string;
  readonly #maxBytes: number;

  constructor(
    query: Query,
    user: string,
    totals: { version: number; bytes: number },
    maxBytes: number,
  ) {
    this.#query = query;
    this.#user = user;
    this.version = totals.version;
    this.bytes = totals.bytes;
    this.#maxBytes = maxBytes;
  }

  async apply(write: Write): Promise<Outcome> {
    switch (write.type) {
      case 'put':
        return this.#put(write, write.json, write.writer, write.fields);
      case 'claim':
        return this.#put({ ...write, kind: 'claims' }, 'true');
      case 'seed':
        return this.#seed(write.owner, write.entries);
      case 'remove':
        return this.#remove(write);
      case 'deleteWidget':
        return this.#deleteWidget(write.owner, write.key);
      case 'deleteChat':
        return this.#deleteChat(write.owner);
    }
  }

  async #put(place: Place, given: string, writer?: string, fields?: string[]): Promise<Outcome> {
    const stored = await this.#find(place);
    const json = fields && stored?.value ? merged(stored.value, given, fields) : given;
    if (stored?.value === json) return { changed: false, version: stored.version };
    const growth = weigh(place, json) - (stored?.bytes ?? 0);
    // A permission must be withdrawable when the store is full.
    const isWithdrawal =
      place.kind === 'grants' && json === '[]' && this.bytes < 2 * this.#maxBytes;
    if (!this.#fits(growth) && !isWithdrawal) return this.#full();
    this.bytes += growth;
    return this.#store(place, json, writer);
  }

  async #seed(owner: string, entries: [string, string][]): Promise<Outcome> {
    const taken = await this.#query(
      'select 1 from fa_widget_rows where user_id = $1 and topic_hash = $2 limit 1',
      [this.#user, hashOf('storage', owner)],
    );
    if (taken.length > 0) return { changed: false, version: this.version };
    const rows = [...new Map(entries)].map(([key, json], index) => ({
      key_hash: hashOf(key),
      key: JSON.stringify(key),
      value: json,
      bytes: weigh({ kind: 'storage', owner, key }, json),
      version: this.version + index + 1,
    }));
    const growth = rows.reduce((sum, { bytes }) => sum + bytes, 0);
    if (!this.#fits(growth)) return this.#full();
    await this.#query(
      `insert into fa_widget_rows
         (user_id, topic_hash, kind, owner, key_hash, key, value, bytes, first_version, version)
       select $1, $2, 'storage', $3, key_hash, key, value, bytes, version, version
       from json_to_recordset($4::text::json)
         as seed (key_hash text, key text, value text, bytes integer, version bigint)`,
      [this.#user, hashOf('storage', owner), JSON.stringify(owner), JSON.stringify(rows)],
    );
    this.bytes += growth;
    return { changed: true, version: (this.version += rows.length) };
  }

  /** Leaves a row with no value, from which the other tabs learn of it. */
  async #remove(place: Place): Promise<Outcome> {
    const stored = await this.#find(place);
    if (!stored?.value) return { changed: false, version: stored?.version ?? 0 };
    this.bytes -= stored.bytes;
    return this.#store(place, null);
  }

  async #deleteWidget(chatId: string, widgetId: string): Promise<Outcome> {
    await this.#erase('storage', chatScope(chatId, widgetId));
    await this.#erase('grants', chatScope(chatId, widgetId));
    return this.#remove({ kind: 'records', owner: chatId, key: widgetId });
  }

  async #deleteChat(owner: string): Promise<Outcome> {
    for (const key of await this.#keys('records', owner)) await this.#deleteWidget(owner, key);
    for (const kind of CHAT_LISTS) {
      for (const key of await this.#keys(kind, owner)) await this.#remove({ kind, owner, key });
    }
    await this.#erase('claims', owner);
    return { changed: true, version: this.version };
  }

  async #find({ kind, owner, key }: Place): Promise<Stored | undefined> {
    const rows = await this.#query<Stored>(
      `select value, version::float8, bytes from fa_widget_rows
       where user_id = $1 and topic_hash = $2 and key_hash = $3`,
      [this.#user, hashOf(kind, owner), hashOf(key)],
    );
    return rows[0];
  }

  async #keys(kind: Kind, owner: string): Promise<string[]> {
    const rows = await this.#query<{ key: string }>(
      'select key from fa_widget_rows where user_id = $1 and topic_hash = $2 and value is not null',
      [this.#user, hashOf(kind, owner)],
    );
    return rows.map(({ key }) => JSON.parse(key) as string);
  }

  async #store(place: Place, json: string | null, writer?: string): Promise<Outcome> {
    const { kind, owner, key } = place;
    const version = ++this.version;
    await this.#query(
      `insert into fa_widget_rows as old
         (user_id, topic_hash, key_hash, kind, owner, key, value, writer, bytes, first_version, version)
       values ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)
       on conflict (user_id, topic_hash, key_hash) do update set
         value = $7, writer = $8, bytes = $9, version = $10, changed_at = now(),
         first_version = case when old.value is null then $10 else old.first_version end`,
      [
        ...[this.#user, hashOf(kind, owner), hashOf(key), kind],
        ...[JSON.stringify(owner), JSON.stringify(key), json, JSON.stringify(writer) ?? null],
        ...[json === null ? 0 : weigh(place, json), version],
      ],
    );
    return { changed: true, version };
  }

  async #erase(kind: Place['kind'], owner: string): Promise<void> {
    const rows = await this.#query<{ bytes: number }>(
      'delete from fa_widget_rows where user_id = $1 and topic_hash = $2 returning bytes',
      [this.#user, hashOf(kind, owner)],
    );
    for (const { bytes } of rows) this.bytes -= bytes;
  }

  #fits(growth: number): boolean {
    return growth <= 0 || this.bytes + growth <= this.#maxBytes;
  }

  #full(): Outcome {
    const message = `This was not saved, because the user's data would pass ${this.#maxBytes} bytes. Delete a chat. (Limit: maxBytes.)`;
    return { changed: false, version: 0, refusal: { code: 'storage-full', message } };
  }
}

const merged = (stored: string, given: string, fields: string[]) =>
  JSON.stringify(
    mergeRecord(
      JSON.parse(stored),
      JSON.parse(given) as WidgetRecord,
      fields as (keyof WidgetRecord)[],
    ),
  );
