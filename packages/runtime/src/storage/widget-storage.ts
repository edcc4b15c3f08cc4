import {
  asStoreError,
  Backoff,
  createMemoryStore,
  type Grants,
  guardStore,
  type Json,
  type JsonObject,
  type StorageChange,
  StoreError,
  utf8Length,
  type WidgetStore,
} from '@fa-widget/core';
import { describeBytes } from '../limits.ts';
import { SavedGrants } from './saved-grants.ts';

const LONGEST_KEY_SHOWN = 80;

/** What stands in for each store that cannot be read, so that a widget put back finds its data. */
const fallbacks = new WeakMap<WidgetStore, WidgetStore>();

export interface StorageOptions {
  store: WidgetStore;
  scope: string;
  mostBytes: number;
  /** Follows the writer's name in each write. It is empty, or starts with `~`. */
  cause?(): string;
  /** A key has changed: here, or in another running copy of the widget. */
  onChange(change: StorageChange, elsewhere: boolean): void;
  /** The grants as they now are, after a change here or in another tab. */
  onGrants(grants: Grants): void;
  onError(error: StoreError, fault: 'widget' | 'store'): void;
  /** Every write that had failed is now stored. */
  onRecovered(): void;
}

/** One widget's storage and grants: a copy in memory, with each change written through at once. */
export class WidgetStorage {
  readonly #options: StorageOptions;
  readonly #writer = `e${crypto.getRandomValues(new Uint32Array(1)).join('')}`;
  readonly #entries = new Map<string, { json: string; bytes: number }>();
  /** The keys that the store has not confirmed, each with its latest write. */
  readonly #unsaved = new Map<string, Promise<void>>();
  /** Those of them whose latest write has failed. */
  readonly #failed = new Set<string>();
  /** The keys whose value came from this copy, and not from another. */
  readonly #own = new Set<string>();
  /** Resolves once the changes heard so far are checked. Absent when none waits. */
  #hearing: Promise<void> | undefined;
  readonly #backoff = new Backoff(() => this.#retry());
  #store: WidgetStore;
  #grants: SavedGrants | undefined;
  #bytes = 0;
  #saving: Promise<void> | undefined;
  #lastWrite: Promise<void> | undefined;
  #stopWatching: (() => void) | undefined;
  #disposed = false;

  constructor(options: StorageOptions) {
    this.#options = options;
    this.#store = guardStore(options.store);
  }

  /** Resolves once every write so far is stored or reported. Absent when none is on its way. */
  get saving(): Promise<void> | undefined {
    return this.#store.queuesWrites ? undefined : this.#saving;
  }

  /** Reads what is stored, or else stores `initialState`. */
  async load(initialState: Record<string, unknown> = {}): Promise<Grants> {
    const { store } = this.#options;
    const seed = this.#checkSeed(initialState);
    try {
      return await this.#read(this.#store, seed);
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
      // Whole or not at all: a cut could leave half a secret, which masking would not know.
      const name =
        key.length > LONGEST_KEY_SHOWN ? `a key of ${key.length} characters` : `"${key}"`;
      return this.#refuse(`The write to ${name}`);
    }
    this.#put(key, entry);
    this.#own.add(key);
    this.#write(key, value);
    this.#options.onChange({ key, value, writer: this.#writer }, false);
  }

  saveGrants(grants: Grants): void {
    this.#grants?.save(grants);
  }

  dispose(): void {
    this.#disposed = true;
    this.#backoff.reset();
    this.#stopWatching?.();
  }

  async #read(store: WidgetStore, seed: JsonObject): Promise<Grants> {
    const { scope } = this.#options;
    this.#stopWatching?.();
    const grants = (this.#grants = new SavedGrants({
      store,
      scope,
      onChange: (changed) => this.#options.onGrants(changed),
      track: (call) => this.#track(call),
    }));
    const stops = [
      () => grants.dispose(),
      store.watchStorage(scope, (change) => this.#hear(change)),
      store.watchLoss?.(() => this.#saveAgain()),
    ];
    this.#stopWatching = () => stops.splice(0).forEach((stop) => stop?.());
    if (this.#disposed) this.#stopWatching();
    const [stored, granted] = await Promise.all([store.readStorage(scope), grants.read()]);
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
      await store.seedStorage(scope, seed);
      ({ entries } = await store.readStorage(scope));
    }
    for (const [key, value] of Object.entries(entries)) {
      // A change heard while reading is the newer.
      if (!this.#entries.has(key)) this.#put(key, entryOf(key, value));
    }
    return granted;
  }

  /** The store has lost its data, so what is still in memory is written again. */
  #saveAgain(): void {
    for (const key of this.#entries.keys()) this.#write(key, this.get(key));
    this.#grants?.saveAgain();
  }

  #checkSeed(initialState: Record<string, unknown>): JsonObject {
    const json = JSON.stringify(initialState);
    if (utf8Length(json) <= this.#options.mostBytes) return JSON.parse(json) as JsonObject;
    this.#refuse('initialState');
    return {};
  }

  #write(key: string, value: Json): void {
    const change = { key, value, writer: this.#writer + (this.#options.cause?.() ?? '') };
    const write = this.#store.writeStorage(this.#options.scope, change);
    const isLatest = () => this.#unsaved.get(key) === write;
    this.#unsaved.set(key, write);
    write.then(
      () => isLatest() && this.#confirm(key),
      () => {
        if (!isLatest()) return;
        this.#failed.add(key);
        if (!this.#disposed) this.#backoff.failed();
      },
    );
    this.#track(write);
  }

  #confirm(key: string): void {
    this.#unsaved.delete(key);
    if (this.#failed.delete(key) && this.#failed.size === 0) {
      this.#backoff.reset();
      this.#options.onRecovered();
    }
    if (this.#unsaved.size <= this.#failed.size) this.#retry();
  }

  /** Gives a write that failed another try: the smallest, in case the store is full. */
  #retry(): void {
    const size = (name: string) => this.#entries.get(name)!.bytes;
    const [next] = [...this.#failed].sort((a, b) => size(a) - size(b));
    if (next !== undefined) this.#write(next, this.get(next));
  }

  /** Word of another tab's write can come after a later one of ours has landed, so the store decides. */
  #hear(change: StorageChange): void {
    const { key } = change;
    if (change.writer.split('~')[0] === this.#writer) return;
    if (!this.#hearing && !this.#own.has(key)) return this.#adopt(change);
    const heard: Promise<void> = Promise.resolve(this.#hearing)
      .then(async () => {
        const ours = this.#entries.get(key);
        const stored = this.#own.has(key) && (await this.#store.readStorage(this.#options.scope));
        const outdated = stored && JSON.stringify(stored.entries[key]) === ours?.json;
        if (!outdated && ours === this.#entries.get(key)) this.#adopt(change);
      })
      .catch((error: unknown) => this.#report(error))
      .then(() => {
        if (this.#hearing === heard) this.#hearing = undefined;
      });
    this.#hearing = heard;
  }

  #adopt(change: StorageChange): void {
    const { key } = change;
    // A write of our own that is still on its way will land after this one.
    if (this.#disposed || (this.#unsaved.has(key) && !this.#failed.has(key))) return;
    for (const keys of [this.#own, this.#failed, this.#unsaved]) keys.delete(key);
    this.#put(key, entryOf(key, change.value));
    this.#options.onChange(change, true);
  }

  #put(key: string, entry: { json: string; bytes: number }): void {
    this.#bytes += entry.bytes - (this.#entries.get(key)?.bytes ?? 0);
    this.#entries.set(key, entry);
  }

  #track(write: Promise<void>): void {
    // A store gives the writes of one batch the same promise.
    if (write === this.#lastWrite && this.#saving) return;
    const reported = write.catch((error: unknown) => this.#report(error));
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
    this.#options.onError(asStoreError(error), 'store');
  }
}

const isEmpty = (entries: JsonObject) => Object.keys(entries).length === 0;

function entryOf(key: string, value: Json) {
  const json = JSON.stringify(value ?? null);
  return { json, bytes: utf8Length(`"${key}":${json},`) };
}
