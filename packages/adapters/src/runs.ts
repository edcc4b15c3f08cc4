import { Listeners, type ChatSession } from '@fa-widget/core';
import type { RunEnding } from './connection.ts';
import { modelErrorText } from './model-error.ts';

export interface Run {
  readonly signal: AbortSignal;
  /** The requests made so far. */
  turns: number;
}

/** A connection's one live run, and how the last one ended. */
export class Runs {
  live: Run | undefined;
  ending: RunEnding | undefined;
  error: string | undefined;
  readonly listeners = new Listeners();
  readonly #session: ChatSession;
  #controller: AbortController | undefined;

  constructor(session: ChatSession) {
    this.#session = session;
  }

  /** Takes the place of a run that is still live. */
  begin(): Run {
    this.abort();
    this.#controller = new AbortController();
    const run = (this.live = { signal: this.#controller.signal, turns: 0 });
    this.#session.startRun();
    this.mark(undefined);
    return run;
  }

  abort(): void {
    this.#controller?.abort();
  }

  end(ending: RunEnding | undefined, error?: unknown): void {
    this.live = this.#controller = undefined;
    this.mark(ending, error);
    this.#session.endRun();
  }

  mark(ending: RunEnding | undefined, error?: unknown): void {
    this.ending = ending;
    this.error = ending === 'failed' ? modelErrorText(error, this.#session.secrets) : undefined;
    this.listeners.notify();
  }
}
