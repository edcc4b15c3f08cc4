/** The last argument of every backend method. */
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

export type Awaitable<T> = T | Promise<T>;

/** A backend for data that the system guards with a consent of its own. */
export interface GuardedBackend {
  /** Asked before each call, so prompt only the first time. Without it, access is taken as given. */
  requestAccess?(context: CallContext): Awaitable<boolean>;
}
