import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

export interface HealthSample {
  /** `YYYY-MM-DD`. */
  date: string;
  value: number;
}

/** Each series runs from oldest to newest and leaves out days without data. */
export interface HealthSummary {
  steps: HealthSample[];
  restingHeartRate: HealthSample[];
  sleepHours: HealthSample[];
}

export interface HealthBackend extends GuardedBackend {
  summary(request: { days: number }, context: CallContext): Awaitable<HealthSummary>;
}
