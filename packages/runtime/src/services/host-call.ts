import { filledText, given, optionalText, requiredText } from './arguments.ts';
import { type Methods, present, service } from './method.ts';

const unsupported = (name: string) => `${name} is not supported by this host`;

/** The members of `jsr` whose meaning is wholly the embedder's. */
export const hostCallMethods: Methods = {
  hostCall: service(undefined, ({ caller }) =>
    present(caller.backends.hostCall, unsupported('hostCall')),
  )({
    read: (args) => ({ name: requiredText(args, 'name'), args: args.args ?? {} }),
    run: async (hostCall, request, { context }) => (await hostCall(request, context)) ?? {},
  }),
  hostCallBinary: service(
    undefined,
    ({ caller }) => caller.backends.hostCallBinary,
  )({
    read: (args) => ({
      name: requiredText(args, 'name').replace(/[^\w.-]/g, '_'),
      data: Uint8Array.from(atob(optionalText(args, 'data') ?? ''), (byte) => byte.charCodeAt(0)),
    }),
    run: (receive, request, { context }) => receive?.(request, context),
  }),
  capture: service(undefined, ({ caller }) =>
    present(caller.backends.capture, unsupported('capture')),
  )({
    read: (args) => given({ name: filledText(args, 'name') }),
    async run(capture, request, { caller, context }) {
      const { file, width, height } = await capture(request, context);
      return {
        path: await caller.files.add(`captures/capture-${context.now()}`, file),
        width,
        height,
      };
    },
  }),
};
