import { type HealthBackend, type HealthSummary, localDate } from '@fa-widget/runtime';
import { type Fake, fake } from './fake.ts';

export type FakeHealth = Fake<HealthBackend, { summary?: Partial<HealthSummary> }>;

/** By day of the week, from Sunday, so that a date keeps its values as the clock moves. */
const SAMPLES = {
  steps: [4310, 8204, 10_562, 7391, 9127, 6843, 12_950],
  restingHeartRate: [58, 61, 60, 62, 59, 63, 57],
  sleepHours: [8.4, 7.1, 6.6, 7.5, 6.9, 7.3, 8.1],
};

/** Health data up to the widget's "today". A given `summary` is cut to its last `days` entries. */
export function fakeHealth({ summary }: FakeHealth['state'] = {}): FakeHealth {
  const state = { summary: structuredClone(summary) };
  return fake('health', state, (refusing): HealthBackend => ({
    requestAccess: () => !refusing(),
    summary({ days }, context) {
      const dates = Array.from({ length: days }, (_, index) =>
        localDate(context.now(), context.timeZone, index + 1 - days),
      );
      const series = (name: keyof HealthSummary) =>
        state.summary
          ? (state.summary[name] ?? []).slice(-days)
          : dates.map((date) => ({ date, value: SAMPLES[name][new Date(date).getUTCDay()]! }));
      return {
        steps: series('steps'),
        restingHeartRate: series('restingHeartRate'),
        sleepHours: series('sleepHours'),
      };
    },
  }));
}
