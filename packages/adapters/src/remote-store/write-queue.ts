import { Listeners, messageOf, StoreError, utf8Length } from '@fa-widget/core';
import {
  MAX_BATCH_LENGTH,
  MAX_REQUEST_BYTES,
  rowId,
  type Batch,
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

/** Keeps a copy of the queue that outlives its page. */
export interface Keeper {
  /** A write has joined the queue. */
  added(): void;
  /** A batch has left it. */
  moved(): void;
  /** Brings the copy up to date at once. Returns whether there is one. */
  keep(): boolean;
}

const newClient = () => crypto.getRandomValues(new BigUint64Array(2)).join('-');

/** Takes as many of the first entries as one request carries. */
function takeBatch(entries: Entry[]): Entry[] {
  let bytes = 0;
  const tooMuch = entries.findIndex(
    (entry, index) => (bytes += entry.bytes) > BATCH_BYTES || index === MAX_BATCH_LENGTH,
  );
  return entries.splice(0, tooMuch < 0 ? Infinity : tooMuch || 1);
}

/** Sends writes in order, one batch at a time, and keeps each until the other side has it. */
export class WriteQueue {
  /** Why the waiting writes are not getting through. */
  error: StoreError | undefined;
  keeper: Keeper | undefined;
  readonly listeners = new Listeners();
  readonly #link: Link;
  readonly #closed: AbortSignal;
  readonly #client = newClient();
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

  /** The writes as another page would send them. The batch that may have arrived keeps its name. */
  get batches(): Batch[] {
    // A notice that was claimed for a closed page would never be sent.
    const writesOf = (entries: Entry[]) =>
      entries.map(({ write }) => write).filter(({ type }) => type !== 'claim');
    const all = [{ client: this.#client, number: this.#batches, writes: writesOf(this.#sending) }];
    const [client, waiting] = [newClient(), [...this.#waiting]];
    while (waiting.length > 0) {
      all.push({ client, number: all.length, writes: writesOf(takeBatch(waiting)) });
    }
    return all.filter(({ writes }) => writes.length > 0);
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
    if (earlier) {
      Object.assign(earlier, { write, bytes });
      this.keeper?.added();
      return earlier.outcome;
    }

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
    this.keeper?.added();
    this.listeners.notify();
    return outcome;
  }

  async #flush(): Promise<void> {
    while (this.#waiting.length > 0) {
      const sent = (this.#sending = takeBatch(this.#waiting));
      this.#replaceable.clear();
      const outcomes = await this.#send(sent.map(({ write }) => write));
      this.#sending = [];
      this.error = undefined;
      sent.forEach((entry, index) => entry.settle(outcomes[index]!));
      this.listeners.notify();
    }
    this.#isFlushing = false;
    this.keeper?.moved();
  }

  async #send(writes: Write[]): Promise<Pick<Outcome, 'refusal'>[]> {
    const batch = { client: this.#client, number: ++this.#batches, writes };
    this.keeper?.moved();
    for (let failures = 1; !this.#closed.aborted; failures++) {
      try {
        return await this.#link.write(batch);
      } catch (error) {
        if (error instanceof StoreError) return writes.map(() => ({ refusal: error }));
        const warning = this.keeper?.keep() === false ? ' Keep this page open.' : '';
        const message = `The latest changes are not saved yet (${messageOf(error)}). They are sent again until they are.${warning}`;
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
