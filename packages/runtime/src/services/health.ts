import { backedBy, guarded } from './access.ts';
import { days } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';

const access = guarded(
  backedBy(
    'health',
    ({ backends }) => backends.health,
    'health data is not available on this platform',
  ),
  'health access was denied — enable it in the Health app (profile picture → Apps → Fa)',
);

export const healthService: Service = {
  title: 'Health',
  guide: 'That is steps, restingHeartRate and sleepHours, each [{date, value}].',
  byAction: { name: 'health' },
  methods: [
    declareMethod({
      name: 'fa.health.summary',
      doc: 'Steps, resting heart rate and sleep, by day.',
      ...access,
      args: { days: days(7) },
      resolves: 'HealthSummary',
      run: (health, request, { context }) => health.summary(request, context),
    }),
  ],
};
