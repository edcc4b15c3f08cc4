import type { ChatList, StoreErrorCode } from '@fa-widget/core';

/** The most that one request to the store may weigh. A widget's whole storage is 2 MiB. */
export const MAX_REQUEST_BYTES = 8 * 1024 * 1024;
export const MAX_BATCH_LENGTH = 200;

export type Kind = 'storage' | 'grants' | 'records' | ChatList;

/** The rows of one kind that belong to one scope or chat. */
export interface Topic {
  kind: Kind;
  owner: string;
}

export interface Row extends Topic {
  key: string;
  /** JSON text, or `null` for a row that was removed. */
  json: string | null;
  /** Who wrote a storage key. `null` for a seed, of which no watcher is told. */
  writer: string | null;
  /** Counts the user's changes, in the order in which they were stored. */
  version: number;
}

export type Write =
  | ({ type: 'put'; key: string; json: string; writer?: string; fields?: string[] } & Topic)
  | { type: 'seed'; owner: string; entries: [key: string, json: string][] }
  | { type: 'remove'; kind: ChatList; owner: string; key: string }
  | { type: 'claim'; owner: string; key: string }
  | { type: 'deleteWidget'; owner: string; key: string }
  | { type: 'deleteChat'; owner: string };

/** A batch that comes again, because its answer was lost, gets the same answer and changes nothing. */
export interface Batch {
  client: string;
  number: number;
  writes: Write[];
}

export interface Outcome {
  changed: boolean;
  /** Of the row, after the write. */
  version: number;
  refusal?: { code: StoreErrorCode; message: string };
}

export interface Changes {
  /** Each changed row as it is now, oldest change first. */
  rows: Row[];
  /** Where to ask from next. */
  version: number;
}

/**
 * One user's data, in a database or behind a URL. A `StoreError` means that asking again will not
 * help; any other failure may pass.
 */
export interface Link {
  version(): Promise<number>;
  /** Oldest row first. */
  read(topic: Topic): Promise<[key: string, json: string][]>;
  write(batch: Batch): Promise<Outcome[]>;
  /** With `wait`, an answer that would be empty is held back for a while. */
  changes(after: number, wait: boolean, signal: AbortSignal): Promise<Changes>;
}

export const topicId = ({ kind, owner }: Topic): string => `${kind}/${owner}`;

export const rowId = ({ kind, owner, key }: Topic & { key: string }): string =>
  JSON.stringify([kind, owner, key]);
