import { Listeners, messageOf, StoreError, utf8Length } from '@fa-widget/core';
import {
  MAX_BATCH_LENGTH,
  MAX_REQUEST_BYTES,
  rowId,
  type Link,
  type Outcome,
  type Write,
} from './link.ts';
import { backOff } from './pause.ts';

const BATCH_BYTES = 512 * 1024;
const ENVELOPE_BYTES = 1024;

interface Entry {
  write: Write;
  bytes: number;
  outcome: Promise<Outcome>;
  settle(outcome: Pick<Outcome, 'refusal'>): void;
}

/** Sends writes in order, one batch at a time, and keeps each until the other side has it. */
export class WriteQueue {
  /** Why the waiting writes are not getting through. */
  error: StoreError | undefined;
  readonly listeners = new Listeners();
  readonly #link: Link;
  readonly #closed: AbortSignal;
  readonly #client = crypto.getRandomValues(new BigUint64Array(2)).join('-');
  /** The unsent puts that a later one may replace, so that the queue stays short while offline. */
  readonly #replaceable = new Map<string, Entry>();
  readonly #waiting: Entry[] = [];
  #sending: Entry[] = [];
  #batches = 0;
  #isFlushing = false;

  constructor(link: Link, closed: AbortSignal) {
    this.#link = link;
    this.#closed = closed;
  }

  get writes(): Write[] {
    return [...this.#sending, ...this.#waiting].map(({ write }) => write);
  }

  get length(): number {
    return this.#sending.length + this.#waiting.length;
  }

  /** Resolves once the writes so far are stored or refused. */
  async settled(): Promise<void> {
    await (this.#waiting.at(-1) ?? this.#sending.at(-1))?.outcome.catch(() => {});
  }

  add(write: Write): Promise<Outcome> {
    const bytes = utf8Length(JSON.stringify(write));
    if (bytes > MAX_REQUEST_BYTES - ENVELOPE_BYTES) {
      const message = `A write of ${bytes} bytes was not saved: the store takes at most ${MAX_REQUEST_BYTES} at once.`;
      return Promise.reject(new StoreError('storage-full', message));
    }
    const row = write.type === 'put' && write.kind !== 'records' ? rowId(write) : undefined;
    const earlier = row && this.#replaceable.get(row);
    if (earlier) return Object.assign(earlier, { write, bytes }).outcome;

    let settle: Entry['settle'] = () => {};
    const outcome = new Promise<Outcome>((resolve, reject) => {
      settle = ({ refusal, ...rest }) =>
        refusal ? reject(new StoreError(refusal.code, refusal.message)) : resolve(rest as Outcome);
    });
    const entry = { write, bytes, outcome, settle };
    if (row) this.#replaceable.set(row, entry);
    else if (write.type !== 'put') this.#replaceable.clear();
    this.#waiting.push(entry);
    if (!this.#isFlushing) queueMicrotask(() => void this.#flush());
    this.#isFlushing = true;
    this.listeners.notify();
    return outcome;
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      let bytes = 0;
      const tooMuch = this.#waiting.findIndex(
        (entry, index) => (bytes += entry.bytes) > BATCH_BYTES || index === MAX_BATCH_LENGTH,
      );
      const sent = (this.#sending = this.#waiting.splice(0, tooMuch < 0 ? Infinity : tooMuch || 1));
      this.#replaceable.clear();
      const outcomes = await this.#send(sent.map(({ write }) => write));
      this.#sending = [];
      this.error = undefined;
      sent.forEach((entry, index) => entry.settle(outcomes[index]!));
      this.listeners.notify();
    }
    this.#isFlushing = false;
  }

  async #send(writes: Write[]): Promise<Pick<Outcome, 'refusal'>[]> {
    const batch = { client: this.#client, number: ++this.#batches, writes };
    for (let failures = 1; !this.#closed.aborted; failures++) {
      try {
        return await this.#link.write(batch);
      } catch (error) {
        if (error instanceof StoreError) return writes.map(() => ({ refusal: error }));
        const message = `The latest changes are not saved yet (${messageOf(error)}). They are sent again until they are.`;
        this.error = new StoreError('storage-unavailable', message, { cause: error });
        this.listeners.notify();
        await backOff(failures, this.#closed);
      }
    }
    const refusal = new StoreError(
      'storage-unavailable',
      'The store was closed before this was saved.',
    );
    return writes.map(() => ({ refusal }));
  }
}
