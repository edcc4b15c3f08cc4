import {
  type ChatItem,
  chatScope,
  type Json,
  type JsonObject,
  mergeRecord,
  type StoredState,
  type WidgetRecord,
} from '@fa-widget/core';
import { keysOf, type TableName, type Transaction } from './database.ts';

export { ChatCopy } from './chat-copy.ts';
export { Database } from './database.ts';

export interface Row {
  owner: string;
  name: string;
  json: string;
}

function parse(value: unknown): Json | undefined {
  try {
    return typeof value === 'string' ? (JSON.parse(value) as Json) : undefined;
  } catch {
    return undefined;
  }
}

/** An owner's entries. One that cannot be read is moved aside, so that no write replaces it. */
export async function readEntries(
  transaction: Transaction,
  table: TableName,
  owner: string,
): Promise<StoredState> {
  const store = transaction.objectStore(table);
  const [keys, values] = await Promise.all([
    store.getAllKeys(keysOf(owner)),
    store.getAll(keysOf(owner)),
  ]);
  const entries: [string, Json][] = [];
  const corruptKeys: string[] = [];
  for (const [index, key] of keys.entries()) {
    const value = values[index];
    const parsed = parse(value);
    if (parsed === undefined) {
      await transaction
        .objectStore('setAside')
        .add({ table, key, value, at: new Date().toISOString() });
      await store.delete(key);
      corruptKeys.push(key[1]);
    } else entries.push([key[1], parsed]);
  }
  return { entries: Object.fromEntries(entries), corruptKeys };
}

/** A chat's records in the order of their ids. One that cannot be read is left, and comes as `null`. */
export async function readRecords(transaction: Transaction, chatId: string): Promise<unknown[]> {
  const values = await transaction.objectStore('records').getAll(keysOf(chatId));
  return values.map((value) => parse(value) ?? null);
}

/** An owner's items. One that cannot be read is left, and comes as `null`. */
export async function readItems(transaction: Transaction, owner: string): Promise<ChatItem[]> {
  const store = transaction.objectStore('storage');
  const range = keysOf(owner);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map(([, id], index) => ({ id, value: parse(values[index]) ?? null }));
}

/** Resolves the record as it is now stored, if that has changed. */
export async function writeRecord(
  transaction: Transaction,
  chatId: string,
  record: WidgetRecord,
  fields?: readonly (keyof WidgetRecord)[],
): Promise<object | undefined> {
  const stored = fields && parse(await transaction.objectStore('records').get([chatId, record.id]));
  const value = mergeRecord(stored, record, fields);
  const [changed] = await writeRows(transaction, 'records', rowsOf(chatId, { [record.id]: value }));
  return changed ? value : undefined;
}

/** Removes a row of `storage` and commits. Resolves whether it was there. */
export async function removeRow(
  transaction: Transaction,
  owner: string,
  name: string,
): Promise<boolean> {
  const store = transaction.objectStore('storage');
  const requests = Promise.all([store.count([owner, name]), store.delete([owner, name])]);
  transaction.commit();
  return (await requests)[0] > 0;
}

/** Removes all of an owner's rows, and resolves their names. */
export async function removeRows(
  transaction: Transaction,
  table: TableName,
  owner: string,
): Promise<string[]> {
  const store = transaction.objectStore(table);
  const [keys] = await Promise.all([store.getAllKeys(keysOf(owner)), store.delete(keysOf(owner))]);
  return keys.map(([, name]) => name);
}

/** Writes the rows and commits. Resolves, for each, whether it changed what was stored. */
export function writeRows(
  transaction: Transaction,
  table: TableName,
  rows: readonly Row[],
): Promise<boolean[]> {
  const store = transaction.objectStore(table);
  const writes = rows.map(async ({ owner, name, json }) => {
    const [before] = await Promise.all([store.get([owner, name]), store.put(json, [owner, name])]);
    return before !== json;
  });
  // Without this the commit waits for the page to hear each result, which a closing page never does.
  transaction.commit();
  return Promise.all(writes);
}

export async function seedStorage(
  transaction: Transaction,
  scope: string,
  entries: JsonObject,
): Promise<void> {
  if ((await transaction.objectStore('storage').count(keysOf(scope))) > 0) return;
  await writeRows(transaction, 'storage', rowsOf(scope, entries));
}

export async function deleteWidget(
  transaction: Transaction,
  chatId: string,
  widgetId: string,
): Promise<void> {
  const scope = keysOf(chatScope(chatId, widgetId));
  await Promise.all([
    transaction.objectStore('records').delete([chatId, widgetId]),
    transaction.objectStore('storage').delete(scope),
    transaction.objectStore('grants').delete(scope),
  ]);
}

export function rowsOf(owner: string, entries: object): Row[] {
  return Object.entries(entries)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({ owner, name, json: JSON.stringify(value) }));
}
