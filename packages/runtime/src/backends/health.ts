import type { HealthSample, HealthSummary } from '@fa-widget/sandbox';
import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

export type { HealthSample, HealthSummary };

export interface HealthBackend extends GuardedBackend {
  summary(request: { days: number }, context: CallContext): Awaitable<HealthSummary>;
}
