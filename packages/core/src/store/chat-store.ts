import { Backoff } from './backoff.ts';
import { asStoreError, type GuardedStore } from './guard-store.ts';
import { watchWeakly } from './watch-weakly.ts';
import type { StoreError } from './widget-store.ts';

interface Job {
  work: () => Promise<unknown>;
  isWrite: boolean;
  /** Its latest try has failed, and no other is under way. */
  waiting?: boolean;
}

/** One open chat's use of the store. What fails is kept, and tried again until the store is back. */
export class ChatStore {
  readonly chatId: string;
  readonly store: GuardedStore;
  closed = false;
  /** The latest failure, for as long as anything that failed has not been made up for. */
  error: StoreError | undefined;
  readonly #jobs = new Map<string, Job>();
  readonly #failed = new Set<string>();
  readonly #stops = new Set<() => void>();
  readonly #backoff = new Backoff(() => this.#retry());
  readonly #onChange: () => void;

  constructor(chatId: string, store: GuardedStore, onChange: () => void) {
    this.chatId = chatId;
    this.store = store;
    this.#onChange = onChange;
  }

  /** How many things have changes that the store has failed to take. */
  get unsaved(): number {
    return [...this.#failed].filter((key) => this.#jobs.get(key)?.isWrite).length;
  }

  /** Writes the thing `key`, in place of any earlier write of it. Resolves after the first try. */
  save(key: string, work: Job['work']): Promise<void> {
    return this.#try(key, { work, isWrite: true });
  }

  /** Resolves after the first try. */
  load(key: string, work: Job['work']): Promise<void> {
    return this.#try(key, { work: async () => this.closed || work(), isWrite: false });
  }

  /** Watches until the chat is closed. Returns the way to stop sooner. */
  watch<Change = void>(
    start: (listener: (change: Change) => void) => () => void,
    listener: (change: Change) => void,
  ): () => void {
    const stop = watchWeakly(start, listener);
    this.#stops.add(stop);
    return () => void (this.#stops.delete(stop) && stop());
  }

  /** Stops watching. Writes that are owed are still tried. */
  close(): void {
    this.closed = true;
    for (const stop of this.#stops) stop();
  }

  async #try(key: string, job: Job): Promise<void> {
    this.#jobs.set(key, job);
    job.waiting = false;
    const error = await job.work().then(() => undefined, asStoreError);
    if (this.#jobs.get(key) !== job) return;
    if (error) {
      job.waiting = true;
      this.#failed.add(key);
      this.error = error;
      if (error.code !== 'storage-newer-format') this.#backoff.failed();
      return this.#onChange();
    }
    this.#jobs.delete(key);
    if (!this.#failed.delete(key)) return this.#retry();
    if (this.#failed.size === 0) {
      this.error = undefined;
      this.#backoff.reset();
    }
    this.#onChange();
  }

  #retry(): void {
    for (const key of this.#failed) {
      const job = this.#jobs.get(key)!;
      if (job.waiting) void this.#try(key, job);
    }
  }
}

/** The open chat of each session, which its conversation shares. */
export const openChats = new WeakMap<object, ChatStore | undefined>();
