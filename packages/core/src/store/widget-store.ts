import { isObject, type Json, type JsonObject } from '../json.ts';
import type { WidgetRecord } from '../session/widget-record.ts';

/** The ways in which a store fails and a widget goes on in memory. */
export const STORE_ERROR_CODES = [
  'storage-corrupt',
  'storage-full',
  'storage-newer-format',
  'storage-unavailable',
] as const;

export type StoreErrorCode = (typeof STORE_ERROR_CODES)[number];

export class StoreError extends Error {
  override name = 'StoreError';
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export interface StoredState {
  entries: JsonObject;
  /** The keys that could not be read. Their data was set aside, and is not overwritten. */
  corruptKeys: string[];
}

export interface StorageChange {
  key: string;
  value: Json;
  /** Names the running copy that wrote, so that it can ignore its own change. */
  writer: string;
}

/** What the user has allowed one widget. */
export interface Grants {
  /** The flags that are on, in place of the manifest's. Absent until the user changes one. */
  permissions?: string[];
  /** The secrets that it may read with `jsr.fa.keys.get`. */
  keys?: string[];
}

/** What a chat keeps besides its records: its entries, and the messages that wait for the model. */
export const CHAT_LISTS = ['transcript', 'pending'] as const;

export type ChatList = (typeof CHAT_LISTS)[number];

/** One record, or one item of a list. */
export interface ChatItem {
  id: string;
  /** A JSON object, which the session checks. A watcher gets `null` for one that was removed. */
  value: unknown;
}

/**
 * Everything that outlives a page: widget storage, grants, and each chat's records and lists. A
 * `scope` names one widget. Writes are applied in the order of their calls. A method that fails,
 * or is silent for 10 s, is reported and the chat goes on in memory; reject with a
 * {@link StoreError} to choose the code. A watcher is told of changes from this page and from any
 * other, and each `watch…` returns the way to stop. `checkStore` tries a store against all this.
 */
export interface WidgetStore {
  /** Set by a store that keeps each write until it gets through. Drawing then waits for none. */
  readonly queuesWrites?: boolean;

  readStorage(scope: string): Promise<StoredState>;
  /** Writes one key, so that two tabs never overwrite each other's. */
  writeStorage(scope: string, change: StorageChange): Promise<void>;
  /** Writes `entries` in one step, and only if the scope holds nothing yet. */
  seedStorage(scope: string, entries: JsonObject): Promise<void>;
  /** Reports each write that changed a value, from this page or another. Returns the way to stop. */
  watchStorage(scope: string, listener: (change: StorageChange) => void): () => void;

  readGrants(scope: string): Promise<Grants>;
  /** Replaces the fields that are given, and keeps the others. */
  writeGrants(scope: string, grants: Grants): Promise<void>;
  /** Reports the fields that a write changed. */
  watchGrants?(scope: string, listener: (changed: Grants) => void): () => void;

  /** The chat's records as they were stored, oldest first. The session checks them. */
  readRecords(chatId: string): Promise<unknown[]>;
  /**
   * Adds the record, or replaces the one with its id. Given `fields`, a store that has
   * `watchRecords` changes only those in a record that it holds, and keeps another tab's changes.
   */
  writeRecord(
    chatId: string,
    record: WidgetRecord,
    fields?: readonly (keyof WidgetRecord)[],
  ): Promise<void>;
  /** Removes a chat widget's record, storage and grants. */
  deleteWidget(chatId: string, widgetId: string): Promise<void>;
  /** Reports each record that changed, whole as it is now stored, and each that was deleted. */
  watchRecords?(chatId: string, listener: (change: ChatItem) => void): () => void;

  /** A list's items, in any order. Without the item methods, the lists last as long as the page. */
  readItems?(chatId: string, list: ChatList): Promise<ChatItem[]>;
  /** Adds one item or replaces the one with its id, so that two tabs never overwrite each other's. */
  writeItem?(chatId: string, list: ChatList, item: ChatItem): Promise<void>;
  /** Resolves whether this call removed it, which is true for only one of the tabs that try. */
  removeItem?(chatId: string, list: ChatList, id: string): Promise<boolean>;
  /** Reports each item that changed or was removed. */
  watchItems?(chatId: string, list: ChatList, listener: (change: ChatItem) => void): () => void;

  /** True for the first caller ever with this chat and key, so that a notice is sent once. */
  claim?(chatId: string, key: string): boolean | Promise<boolean>;
  /** Removes a chat's widgets, lists and claims. */
  deleteChat?(chatId: string): Promise<void>;
  /** Reports that the store has lost its data. Whoever holds a copy then writes it again. */
  watchLoss?(listener: () => void): () => void;
}

/** What `writeRecord` stores, given what was stored before. */
export function mergeRecord(
  stored: unknown,
  record: WidgetRecord,
  fields?: readonly (keyof WidgetRecord)[],
): object {
  if (!fields || !isObject(stored)) return record;
  return { ...stored, ...Object.fromEntries(fields.map((field) => [field, record[field]])) };
}

/** The scope of a chat widget's storage and grants. */
export const chatScope = (chatId: string, widgetId: string): string => `chat/${chatId}/${widgetId}`;
