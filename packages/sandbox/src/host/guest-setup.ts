import { resolveSandboxLimits } from '../limits.ts';
import type { SandboxHost, SandboxOptions, VirtualClockOptions } from '../types.ts';
import type { GuestSetup } from '../worker-protocol.ts';

export const DEFAULT_START_TIME = Date.UTC(2025, 0, 15, 12);

function virtualClock({ startTime = DEFAULT_START_TIME, timeZone = 'UTC' }: VirtualClockOptions) {
  if (typeof startTime !== 'number' || Number.isNaN(new Date(startTime).getTime())) {
    throw new RangeError(`clock.startTime must be epoch milliseconds (got ${startTime}).`);
  }
  try {
    // Loading the zone data is slow, and UTC needs none.
    if (timeZone !== 'UTC') new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new RangeError(`Unknown time zone "${timeZone}". Use a name such as "Europe/Paris".`);
  }
  return { startTime, timeZone };
}

/** Checks the options and fills in their defaults. */
export function guestSetup(options: SandboxOptions, host: SandboxHost, id: number): GuestSetup {
  const { clock } = options;
  return {
    source: options.source,
    instanceId: options.instanceId ?? `i${id}`,
    // Through JSON, as the guest will get it: a framework's proxy cannot be posted to a worker.
    theme: JSON.parse(JSON.stringify(options.theme ?? {})) as object,
    locale: options.locale ?? 'en',
    target: options.target ?? 'fa',
    stored: /\bview\b/.test(options.source) ? JSON.stringify(host.stored()) : undefined,
    plainBack: options.plainBack ?? false,
    seed: clock ? (clock.seed ?? 1) : Math.floor(Math.random() * 2 ** 32),
    limits: resolveSandboxLimits(options.limits),
    inert: options.inert ?? false,
    virtualClock: clock && virtualClock(clock),
  };
}
