import type { Jsr } from './jsr.ts';

/** Values are joined by spaces. An object is copied as it is at the call, and shown as JSON. */
export interface WidgetConsole {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  time(label?: string): void;
  /** Logs `label: 12ms`. An unknown label is ignored. */
  timeEnd(label?: string): void;
}

/** A truthy string, such as `i7`. */
export type TimerId = string;

/** What a widget has besides the language itself. There is no DOM or `fetch`. */
export interface WidgetGlobals<Node = unknown> {
  jsr: Jsr<Node>;
  console: WidgetConsole;
  /** Further arguments are not passed on to the callback. */
  setTimeout(callback: () => unknown, ms?: number): TimerId;
  /** An interval of 0, or none, means 1000 ms. */
  setInterval(callback: () => unknown, ms?: number): TimerId;
  /** Calls back once, with the milliseconds since the widget started. */
  requestAnimationFrame(callback: (elapsedMs: number) => unknown): TimerId;
  clearTimeout(id: TimerId | null | undefined): void;
  clearInterval(id: TimerId | null | undefined): void;
  cancelAnimationFrame(id: TimerId | null | undefined): void;
  /** `performance.now()` is `Date.now()`. */
  performance: { now(): number };
}
