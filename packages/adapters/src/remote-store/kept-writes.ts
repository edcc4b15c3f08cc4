import { isObject, StoreError } from '@fa-widget/core';
import { parseObject } from '../json-body.ts';
import type { Batch, Link } from './link.ts';
import { backOff } from './pause.ts';
import type { Keeper, WriteQueue } from './write-queue.ts';

/** A write that is answered sooner never touches the disk. */
const KEEP_AFTER_MS = 250;
/** The server knows a batch that comes again for this long. */
const LONGEST_KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** One page's unsaved writes, as they lie in `localStorage`. */
interface Kept {
  /** Whose they are, as the server named that user. */
  account: string;
  at: number;
  batches: Batch[];
}

interface Page {
  url: string | URL;
  link: Link;
  closed: AbortSignal;
  /** The user that this page belongs to, once the server has answered. */
  account(): string | undefined;
}

/** Whether this is a page that can keep writes. Locks need HTTPS, and storage may be blocked. */
export function canKeepWrites(): boolean {
  try {
    return !!(globalThis.document && navigator.locks && localStorage);
  } catch {
    return false;
  }
}

/** Removes what is damaged or too old. */
function readKept(key: string): Kept | undefined {
  const { account, at, batches } = parseObject(localStorage.getItem(key) ?? '') ?? {};
  const isSound = typeof account === 'string' && Array.isArray(batches) && batches.every(isObject);
  if (isSound && typeof at === 'number' && Date.now() - at < LONGEST_KEPT_MS) {
    return { account, at, batches: batches as unknown as Batch[] };
  }
  localStorage.removeItem(key);
}

/** Resolves the way to release the lock, or nothing if `ifAvailable` finds it taken. */
const takeLock = (key: string, options: LockOptions) =>
  new Promise<(() => void) | undefined>((taken) => {
    navigator.locks
      .request(key, options, (lock) => (lock ? new Promise<void>(taken) : taken(undefined)))
      .catch(() => taken(undefined));
  });

const prefixOf = ({ url }: Page) => `fa-widget-sdk:unsaved-1:${String(url)} `;

/**
 * Copies a page's unsaved writes to `localStorage`, the one store that a closing page can still
 * write to. The page holds a lock of the same name, by which others tell that it is alive.
 */
export class KeptWrites implements Keeper {
  readonly #key: string;
  readonly #page: Page;
  readonly #queue: WriteQueue;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lock: ReturnType<typeof takeLock> | undefined;
  #isLeaving = false;

  constructor(page: Page, queue: WriteQueue) {
    this.#key = prefixOf(page) + crypto.randomUUID();
    this.#page = page;
    this.#queue = queue;
    const leave = () => ((this.#isLeaving = true), this.keep());
    addEventListener('pagehide', leave, { signal: page.closed });
    addEventListener('pageshow', () => (this.#isLeaving = false), { signal: page.closed });
  }

  added(): void {
    if (this.#isLeaving) this.keep();
    else this.#timer ??= setTimeout(() => this.keep(), KEEP_AFTER_MS);
  }

  moved(): void {
    // An outdated copy would undo later writes.
    if (this.#lock) this.keep();
  }

  keep(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { batches } = this.#queue;
    const account = this.#page.account();
    // The writes of an unknown user could later reach another's rows.
    if (batches.length > 0 && account && this.#store({ account, at: Date.now(), batches })) {
      return true;
    }
    if (this.#lock) localStorage.removeItem(this.#key);
    void this.#lock?.then((release) => release?.());
    this.#lock = undefined;
    return batches.length === 0;
  }

  #store(kept: Kept): boolean {
    this.#lock ??= takeLock(this.#key, {});
    try {
      localStorage.setItem(this.#key, JSON.stringify(kept));
      return true;
    } catch {
      return false;
    }
  }
}

/** Sends the writes that closed pages have left, if they are this page's user's. */
export class LeftWrites {
  readonly #page: Page;
  readonly #watched = new Set<string>();
  /** The keys whose pages are gone, each with the way to release its lock. */
  readonly #taken = new Map<string, () => void>();
  readonly #looked: Promise<unknown>;
  #sending: Promise<void> | undefined;

  constructor(page: Page) {
    this.#page = page;
    const isOurs = (key: string | null): key is string => !!key?.startsWith(prefixOf(page));
    const keys = Object.keys(localStorage).filter(isOurs);
    this.#looked = Promise.all(keys.map((key) => this.#watch(key)));
    const hear = ({ key }: StorageEvent) => void (isOurs(key) && this.#watch(key));
    addEventListener('storage', hear, { signal: page.closed });
  }

  /** Resolves once none is left to send. Rejects if the server is away. */
  async send(): Promise<void> {
    await this.#looked;
    while (this.#taken.size > 0) {
      await (this.#sending ??= this.#sendTaken().finally(() => (this.#sending = undefined)));
    }
  }

  /** Resolves once it is known whether the key's page is gone. If it is not, this waits on. */
  async #watch(key: string): Promise<void> {
    if (this.#watched.has(key)) return;
    this.#watched.add(key);
    const release = await takeLock(key, { ifAvailable: true });
    if (release) void this.#takeOver(key, release);
    else
      void takeLock(key, { signal: this.#page.closed }).then(
        (late) => late && this.#takeOver(key, late),
      );
  }

  async #takeOver(key: string, release: () => void): Promise<void> {
    this.#taken.set(key, release);
    for (let failures = 1; this.#taken.has(key) && !this.#page.closed.aborted; failures++) {
      await this.send().catch(() => backOff(failures, this.#page.closed));
    }
    release();
    this.#watched.delete(key);
  }

  async #sendTaken(): Promise<void> {
    const { link } = this.#page;
    const left = [...this.#taken.keys()].map((key) => ({ key, kept: readKept(key) }));
    for (const { key, kept } of left.sort((a, b) => (a.kept?.at ?? 0) - (b.kept?.at ?? 0))) {
      if (kept && this.#page.account() === undefined) await link.version();
      if (kept && kept.account === this.#page.account()) {
        for (const batch of kept.batches) await sendLeft(link, batch);
        localStorage.removeItem(key);
      }
      this.#taken.delete(key);
    }
  }
}

/** Whoever made these writes is gone, so a refusal can only be logged. */
async function sendLeft(link: Link, batch: Batch): Promise<void> {
  const outcomes = await link.write(batch).catch((refusal: unknown) => {
    if (refusal instanceof StoreError) return [{ refusal }];
    throw refusal;
  });
  const refusal = outcomes.find((each) => each.refusal)?.refusal;
  if (refusal) console.error(`A change from a closed page was not saved: ${refusal.message}`);
}
