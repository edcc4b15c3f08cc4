import { Listeners } from '@fa-widget/core';
import { rowId, topicId, type Link, type Outcome, type Row, type Topic } from './link.ts';
import { backOff, pause } from './pause.ts';

const HIDDEN_POLL_MS = 3_000;

/** A browser has six connections to an HTTP/1.1 host, so a hidden tab must not hold one. */
const isHidden = () => globalThis.document?.hidden === true;

/** Follows a user's changes from one version to the next, so that an outage loses none. */
export class ChangeFollower {
  readonly #link: Link;
  readonly #closed: AbortSignal;
  readonly #onRow: (row: Row) => void;
  readonly #watchers = new Listeners<[string, Row]>();
  /** By row: this store's writes that are on their way, and what was heard meanwhile. */
  readonly #writing = new Map<string, { count: number; heard?: Row }>();
  /** By row: the version that this store wrote, before which all is outdated. */
  readonly #written = new Map<string, number>();
  #version: number | undefined;
  #starting: Promise<void> | undefined;
  #following: AbortController | undefined;

  constructor(link: Link, closed: AbortSignal, onRow: (row: Row) => void) {
    this.#link = link;
    this.#closed = closed;
    this.#onRow = onRow;
  }

  /** Fixes the version to follow from. A read that waits for this can miss no later change. */
  start(): Promise<void> {
    return (this.#starting ??= this.#link.version().then(
      (version) => void (this.#version ??= version),
      (error) => {
        this.#starting = undefined;
        throw error;
      },
    ));
  }

  watch(topic: Topic, listener: (row: Row) => void): () => void {
    const id = topicId(topic);
    const stop = this.#watchers.add((changed, row) => changed === id && listener(row));
    if (!this.#following) {
      this.#following = new AbortController();
      void this.#follow(AbortSignal.any([this.#closed, this.#following.signal]));
    }
    return () => {
      stop();
      if (this.#watchers.size > 0) return;
      this.#following?.abort();
      this.#following = undefined;
    };
  }

  /** Keeps a row's older values from watchers, since word of them can come after this write. */
  overtake(row: Topic & { key: string }, write: Promise<Outcome>): void {
    const id = rowId(row);
    const writing = this.#writing.get(id) ?? { count: 0 };
    this.#writing.set(id, writing);
    writing.count++;
    const ended = (outcome?: Outcome) => {
      if (outcome && this.#following) this.#written.set(id, outcome.version);
      if (--writing.count > 0) return;
      this.#writing.delete(id);
      if (writing.heard) this.#tell(writing.heard);
    };
    write.then(ended, () => ended());
  }

  async #follow(signal: AbortSignal): Promise<void> {
    let failures = 0;
    while (!signal.aborted) {
      const turn = new AbortController();
      const either = AbortSignal.any([signal, turn.signal]);
      globalThis.document?.addEventListener('visibilitychange', () => turn.abort(), {
        signal: either,
      });
      try {
        await this.start();
        const wait = !isHidden();
        const { rows, version } = await this.#link.changes(this.#version!, wait, either);
        if (either.aborted) continue;
        // The database was put back to an earlier state, and counts from there.
        if (version < this.#version!) this.#written.clear();
        this.#version = version;
        failures = 0;
        for (const row of rows) this.#tell(row);
        if (!wait && rows.length === 0) await pause(HIDDEN_POLL_MS, either);
      } catch {
        await backOff(++failures, either);
      } finally {
        turn.abort();
      }
    }
  }

  #tell(row: Row): void {
    const id = rowId(row);
    const writing = this.#writing.get(id);
    if (writing) return void (writing.heard = row);
    if (row.version < (this.#written.get(id) ?? 0)) return;
    this.#written.delete(id);
    this.#onRow(row);
    this.#watchers.notify(topicId(row), row);
  }
}
