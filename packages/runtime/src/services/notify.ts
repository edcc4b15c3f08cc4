import { badArgument, given, optionalNumber, optionalText, requiredText } from './arguments.ts';
import { guarded, type Methods, service } from './method.ts';

const method = service(
  'notifications',
  guarded((backends) => backends.notify, {
    missing: 'local notifications are not available on this platform',
    denied:
      'notification access was denied — enable it in the system settings (System Settings → Notifications → Fa)',
  }),
);

export const notifyMethods: Methods = {
  'notify.schedule': method({
    read(args) {
      const title = requiredText(args, 'title');
      const delaySeconds = optionalNumber(args, 'delaySeconds') ?? 0;
      if (delaySeconds < 0) throw badArgument('delaySeconds must be >= 0');
      return given({ title, body: optionalText(args, 'body'), delaySeconds });
    },
    run: async (notify, request, { context }) => ({ id: await notify.schedule(request, context) }),
  }),
  'notify.cancel': method({
    read: (args) => ({ id: requiredText(args, 'id') }),
    async run(notify, request, { context }) {
      await notify.cancel(request, context);
      return { cancelled: true };
    },
  }),
};
