import { optionalText } from './arguments.ts';
import { type Method, present, service } from './method.ts';
import { permissionOffText, Refusal } from './refusal.ts';

const run = service(undefined, ({ caller }) =>
  present(caller.backends.exec, 'exec is not available on web'),
)({
  read: (args) => ({ command: optionalText(args, 'cmd') ?? '' }),
  async run(exec, request, { caller, context }) {
    const { stdout, stderr, exitCode } = await exec(request, context);
    // A command sees the host's environment, which the widget has not been granted.
    return { stdout: caller.mask(stdout), stderr: caller.mask(stderr), exitCode };
  },
});

export const execMethod: Method = (args, call) => {
  const { allowedCommands, title } = call.caller;
  const [program] = (optionalText(args, 'cmd') ?? '').trim().split(/\s/, 1);
  if (program && (allowedCommands.includes(program) || allowedCommands.includes('*')))
    return run(args, call);
  throw new Refusal('exec-not-allowed', permissionOffText('this command', title));
};
