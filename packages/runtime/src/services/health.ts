import { readDays } from './arguments.ts';
import { guarded, type Methods, service } from './method.ts';

const method = service(
  'health',
  guarded((backends) => backends.health, {
    missing: 'health data is not available on this platform',
    denied: 'health access was denied — enable it in the Health app (profile picture → Apps → Fa)',
  }),
);

export const healthMethods: Methods = {
  'health.summary': method({
    read: (args) => ({ days: readDays(args, 7) }),
    run: (health, request, { context }) => health.summary(request, context),
  }),
};
