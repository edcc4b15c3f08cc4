import type { Json, JsonObject } from '../json.ts';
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

/**
 * Everything that outlives a page: widget storage, grants, and each chat's records. A `scope`
 * names one widget. Writes are applied in the order of their calls. A method that rejects with a
 * {@link StoreError} is reported and the widget goes on in memory.
 */
export interface WidgetStore {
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

  /** The chat's records as they were stored, oldest first. The session checks them. */
  readRecords(chatId: string): Promise<unknown[]>;
  /** Adds the record, or replaces the one with its id. */
  writeRecord(chatId: string, record: WidgetRecord): Promise<void>;
  /** Removes a chat widget's record, storage and grants. */
  deleteWidget(chatId: string, widgetId: string): Promise<void>;
}

/** The scope of a chat widget's storage and grants. */
export const chatScope = (chatId: string, widgetId: string): string => `chat/${chatId}/${widgetId}`;
