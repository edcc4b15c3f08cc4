import { backedBy, unsupportedText } from './access.ts';
import { anything, type Args, expectedText, filledText, requiredText } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { ownMethod, refuseUnknownService } from './own-services.ts';
import { binaryVoxelMethod, voxelMethod } from './voxel/voxel-method.ts';

/** The members of `jsr` whose meaning is wholly the embedder's. */
export const hostCallService: Service = {
  title: "The host's own",
  methods: [
    declareMethod({
      name: 'hostCall',
      doc: "Calls one of the embedder's own services.",
      ...backedBy(undefined, ({ backends }) => backends.hostCall, unsupportedText('hostCall')),
      args: {
        name: requiredText,
        args: anything('object').with({ sent: 'orEmpty' }).or({}),
      },
      stubs: [{ takes: ['name', 'args'] }],
      route({ name, args }, { extensions }) {
        const method = ownMethod(name, extensions) ?? voxelMethod(name);
        return method && { method, args: (args ?? {}) as Args };
      },
      admit(args, { caller, mock }) {
        if (caller.extensions && !mock && !caller.backends.hostCall)
          refuseUnknownService(args.name, caller.extensions);
      },
      run: async (hostCall, request, { context }) => (await hostCall(request, context)) ?? {},
    }),
    declareMethod({
      name: 'hostCallBinary',
      doc: 'Sends the host bytes, or a base64 string. A host that takes none drops them.',
      servedBy: ({ backends }) => Boolean(backends.hostCallBinary),
      connect: ({ caller }) => caller.backends.hostCallBinary,
      args: {
        name: requiredText
          .with({ sent: 'asFileName' })
          .map((name) => name.replace(/[^\w.-]/g, '_')),
        data: expectedText
          .with({ type: 'Bytes | string', sent: 'asBase64' })
          .map((data) => Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))),
      },
      stubs: [{ takes: ['name', 'data'] }],
      fails: 'unheard',
      route(args) {
        const method = binaryVoxelMethod(args.name);
        return method && { method, args };
      },
      run: (receive, request, { context }) => receive?.(request, context),
    }),
    declareMethod({
      name: 'capture',
      doc: 'Asks the host for a screenshot of the widget.',
      ...backedBy(undefined, ({ backends }) => backends.capture, unsupportedText('capture')),
      args: { name: filledText },
      stubs: [{ takes: [['name']] }],
      resolves: '{ path: string; width: number; height: number }',
      async run(capture, request, { caller, context }) {
        const { file, width, height } = await capture(request, context);
        const path = await caller.files.add(`captures/capture-${context.now()}`, file);
        return { path, width, height };
      },
    }),
  ],
};
