import { backedBy, guarded } from './access.ts';
import { badArgument, number, requiredText, text } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';

const access = guarded(
  backedBy(
    'notifications',
    ({ backends }) => backends.notify,
    'local notifications are not available on this platform',
  ),
  'notification access was denied — enable it in the system settings (System Settings → Notifications → Fa)',
);

export const notifyService: Service = {
  title: 'Notifications',
  guide: '',
  methods: [
    declareMethod({
      name: 'fa.notify.schedule',
      doc: 'Shows one notification.',
      ...access,
      args: {
        title: requiredText,
        delaySeconds: number.or(0).map((seconds) => {
          if (seconds < 0) throw badArgument('delaySeconds must be >= 0');
          return seconds;
        }),
        body: text,
      },
      resolves: '{ id: string }',
      run: async (notify, request, { context }) => ({
        id: await notify.schedule(request, context),
      }),
    }),
    declareMethod({
      name: 'fa.notify.cancel',
      doc: 'Withdraws a notification that is not yet due.',
      ...access,
      args: { id: requiredText },
      resolves: '{ cancelled: true }',
      async run(notify, request, { context }) {
        await notify.cancel(request, context);
        return { cancelled: true };
      },
    }),
  ],
};
