/** The last argument of every backend method, and of an own service's `call`. */
export interface CallContext {
  /** Who is calling. */
  widget: { id: string; title: string };
  /** Aborted when the widget stops or restarts, or the call runs out of time. */
  signal: AbortSignal;
  /** The widget's IANA time zone. */
  timeZone: string;
  /** The widget's time in epoch milliseconds, which is virtual in a scenario. */
  now(): number;
  /** Waits on the widget's clock. Rejects if `signal` aborts first. */
  delay(ms: number): Promise<void>;
}
