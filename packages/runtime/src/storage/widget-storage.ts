import {
  createMemoryStore,
  type Grants,
  type Json,
  type JsonObject,
  messageOf,
  type StorageChange,
  StoreError,
  truncate,
  utf8Length,
  type WidgetStore,
} from '@fa-widget/core';
import { describeBytes } from '../limits.ts';

/** A store that takes longer counts as unavailable. Otherwise the widget would wait for ever. */
const STORE_PATIENCE_MS = 10_000;

/** What stands in for each store that cannot be read, so that a widget put back finds its data. */
const fallbacks = new WeakMap<WidgetStore, WidgetStore>();

export interface StorageOptions {
  store: WidgetStore;
  scope: string;
  mostBytes: number;
  /** A key has changed: here, or in another running copy of the widget. */
  onChange(change: StorageChange, elsewhere: boolean): void;
  onError(error: StoreError, fault: 'widget' | 'store'): void;
}

/** One widget's storage and grants: a copy in memory, with each change written through at once. */
export class WidgetStorage {
  readonly #options: StorageOptions;
  readonly #writer = `e${crypto.getRandomValues(new Uint32Array(1)).join('')}`;
  readonly #entries = new Map<string, { json: string; bytes: number }>();
  /** The keys that the store has not confirmed, each with its latest write. */
  readonly #unsaved = new Map<string, Promise<void>>();
  #store: WidgetStore;
  #bytes = 0;
  #saving: Promise<void> | undefined;
  #lastWrite: Promise<void> | undefined;
  #stopWatching: (() => void) | undefined;
  #disposed = false;

  constructor(options: StorageOptions) {
    this.#options = options;
    this.#store = options.store;
  }

  /** Resolves once every write so far is stored or reported. Absent when none is on its way. */
  get saving(): Promise<void> | undefined {
    return this.#saving;
  }

  /** Reads what is stored, or else stores `initialState`. */
  async load(initialState: Record<string, unknown> = {}): Promise<Grants> {
    const { store } = this.#options;
    const seed = this.#checkSeed(initialState);
    try {
      return await this.#read(store, seed);
    } catch (error) {
      this.#report(error);
      // Writing to a store that could not be read might replace data that is still good.
      this.#store = fallbacks.get(store) ?? createMemoryStore();
      fallbacks.set(store, this.#store);
      return this.#read(this.#store, seed);
    }
  }

  get(key: string): Json {
    return JSON.parse(this.#entries.get(key)?.json ?? 'null') as Json;
  }

  all(): JsonObject {
    return Object.fromEntries([...this.#entries.keys()].map((key) => [key, this.get(key)]));
  }

  set(key: string, value: Json): void {
    const entry = entryOf(key, value);
    const before = this.#entries.get(key);
    if (entry.json === before?.json && !this.#unsaved.has(key)) return;
    const growth = entry.bytes - (before?.bytes ?? 0);
    if (growth > 0 && this.#bytes + growth > this.#options.mostBytes) {
      return this.#refuse(`The write to "${truncate(key, 80, '…')}"`);
    }
    this.#put(key, entry);
    const change = { key, value, writer: this.#writer };
    const write = attempt(() => this.#store.writeStorage(this.#options.scope, change));
    this.#unsaved.set(key, write);
    write.then(() => this.#unsaved.get(key) === write && this.#unsaved.delete(key), ignore);
    this.#track(write);
    this.#options.onChange(change, false);
  }

  saveGrants(grants: Grants): void {
    this.#track(attempt(() => this.#store.writeGrants(this.#options.scope, grants)));
  }

  dispose(): void {
    this.#disposed = true;
    this.#stopWatching?.();
  }

  async #read(store: WidgetStore, seed: JsonObject): Promise<Grants> {
    const { scope } = this.#options;
    this.#stopWatching?.();
    if (!this.#disposed)
      this.#stopWatching = store.watchStorage(scope, (change) => this.#adopt(change));
    const reads = Promise.all([store.readStorage(scope), store.readGrants(scope)]);
    const [stored, grants] = await patiently(reads);
    let { entries } = stored;
    if (stored.corruptKeys.length > 0) {
      const keys = stored.corruptKeys.map((key) => `"${key}"`).join(', ');
      this.#report(
        new StoreError(
          'storage-corrupt',
          `The saved value of ${keys} could not be read. It has been set aside, and the widget starts without it.`,
        ),
      );
    } else if (isEmpty(entries) && !isEmpty(seed)) {
      ({ entries } = await patiently(
        store.seedStorage(scope, seed).then(() => store.readStorage(scope)),
      ));
    }
    for (const [key, value] of Object.entries(entries)) {
      // A change heard while reading is the newer.
      if (!this.#entries.has(key)) this.#put(key, entryOf(key, value));
    }
    return grants;
  }

  #checkSeed(initialState: Record<string, unknown>): JsonObject {
    const json = JSON.stringify(initialState);
    if (utf8Length(json) <= this.#options.mostBytes) return JSON.parse(json) as JsonObject;
    this.#refuse('initialState');
    return {};
  }

  #adopt(change: StorageChange): void {
    // A write of our own that is still on its way will land after this one.
    if (change.writer === this.#writer || (this.#saving && this.#unsaved.has(change.key))) return;
    this.#put(change.key, entryOf(change.key, change.value));
    this.#options.onChange(change, true);
  }

  #put(key: string, entry: { json: string; bytes: number }): void {
    this.#bytes += entry.bytes - (this.#entries.get(key)?.bytes ?? 0);
    this.#entries.set(key, entry);
  }

  #track(write: Promise<void>): void {
    // A store gives the writes of one batch the same promise.
    if (write === this.#lastWrite && this.#saving) return;
    const reported = patiently(write).catch((error: unknown) => this.#report(error));
    const saved: Promise<void> = Promise.all([this.#saving, reported]).then(() => {
      if (this.#saving === saved) this.#saving = undefined;
    });
    this.#saving = saved;
    this.#lastWrite = write;
  }

  #refuse(what: string): void {
    const message = `${what} would take the widget's storage past ${describeBytes(this.#options.mostBytes)}, so it was not saved. Store less. (Limit: storageBytes.)`;
    this.#options.onError(new StoreError('storage-full', message), 'widget');
  }

  #report(error: unknown): void {
    const message = `The widget's store failed (${messageOf(error)}), so changes are not saved.`;
    this.#options.onError(
      error instanceof StoreError ? error : new StoreError('storage-unavailable', message),
      'store',
    );
  }
}

const ignore = () => {};
const isEmpty = (entries: JsonObject) => Object.keys(entries).length === 0;

function entryOf(key: string, value: Json) {
  const json = JSON.stringify(value ?? null);
  return { json, bytes: utf8Length(`"${key}":${json},`) };
}

/** An embedder's store may throw rather than reject. */
function attempt(write: () => Promise<void>): Promise<void> {
  try {
    return Promise.resolve(write());
  } catch (error) {
    return Promise.reject(error instanceof Error ? error : new Error(messageOf(error)));
  }
}

function patiently<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no answer within ${STORE_PATIENCE_MS / 1000} s`)),
      STORE_PATIENCE_MS,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
