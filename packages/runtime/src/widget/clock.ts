import type { Sandbox, VirtualClockOptions } from '@fa-widget/sandbox';

const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** A widget's time, real or virtual. */
export interface Clock {
  virtual: boolean;
  timeZone: string;
  now(): number;
  /** Returns the way to cancel. */
  after(ms: number, action: () => void): () => void;
}

export function afterRealTime(ms: number, action: () => void): () => void {
  const timer = setTimeout(action, Math.min(ms, LONGEST_TIMEOUT_MS));
  return () => clearTimeout(timer);
}

export function clockOf(sandbox: Sandbox, options: VirtualClockOptions | undefined): Clock {
  const now = () => sandbox.now();
  if (!options) {
    return {
      virtual: false,
      // Asked late, because the first use of Intl is slow and few widgets need the zone.
      get timeZone() {
        return Intl.DateTimeFormat().resolvedOptions().timeZone;
      },
      now,
      after: afterRealTime,
    };
  }
  return {
    virtual: true,
    timeZone: options.timeZone ?? 'UTC',
    now,
    after(ms, action) {
      let cancelled = false;
      if (ms < Infinity) void sandbox.delay(ms).then(() => cancelled || action());
      return () => (cancelled = true);
    },
  };
}
