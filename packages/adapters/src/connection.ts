import { resolveLimits, type Tool } from '@fa-widget/core';

export interface ConnectionOptions {
  /** Further tools to answer beside the session's. */
  tools?: readonly Tool[];
  /** Requests in one run, after which a model that keeps calling tools is stopped. Default 20. */
  maxTurns?: number;
  /** How long the model may send nothing before its request fails. Default 300,000. */
  stallMs?: number;
}

/** How the last run fell short of a whole reply. */
export type RunEnding = 'stopped' | 'cut' | 'empty' | 'capped' | 'failed' | 'unanswered';

/** A session joined to a model. Its functions work when passed on alone. */
export interface Connection {
  /** How the last run fell short, if it did. Show it, and offer `retry`. */
  readonly ending: RunEnding | undefined;
  /** Why it `failed`, with secrets masked. */
  readonly error: string | undefined;
  /** Calls `listener` when those may have changed. Returns the way to stop. */
  subscribe: (listener: () => void) => () => void;
  /** Sends what was not delivered, or else asks the model to go on. */
  retry: () => void;
  /** Stops the live run: the stream, an open prompt, and the calls that are left. */
  stop: () => void;
  disconnect: () => void;
}

export const settingsOf = ({ tools = [], maxTurns, stallMs }: ConnectionOptions) => ({
  tools,
  ...resolveLimits({ maxTurns: 20, stallMs: 300_000 }, { maxTurns, stallMs }),
});
