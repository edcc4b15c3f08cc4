import type { CallContext } from '@fa-widget/core';

export type { CallContext };

export type Awaitable<T> = T | Promise<T>;

/** A backend for data that the system guards with a consent of its own. */
export interface GuardedBackend {
  /** Asked before each call, so prompt only the first time. Without it, access is taken as given. */
  requestAccess?(context: CallContext): Awaitable<boolean>;
}
