import { backedBy } from './access.ts';
import { expectedText } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { permissionOffText, Refusal } from './refusal.ts';

export const execService: Service = {
  title: 'Commands',
  methods: [
    declareMethod({
      name: 'exec',
      doc: "Runs a command whose first word is in the manifest's `allowedCommands`.",
      ...backedBy(undefined, ({ backends }) => backends.exec, 'exec is not available on web'),
      args: { cmd: expectedText },
      stubs: [{ takes: ['cmd'] }],
      resolves: '{ stdout: string; stderr: string; exitCode: number }',
      admit({ cmd }, { caller: { allowedCommands, title } }) {
        const [program] = cmd.trim().split(/\s/, 1);
        if (program && (allowedCommands.includes(program) || allowedCommands.includes('*'))) return;
        throw new Refusal('exec-not-allowed', permissionOffText('this command', title));
      },
      async run(exec, { cmd }, { caller, context }) {
        const { stdout, stderr, exitCode } = await exec({ command: cmd }, context);
        // A command sees the host's environment, which the widget has not been granted.
        return { stdout: caller.mask(stdout), stderr: caller.mask(stderr), exitCode };
      },
    }),
  ],
};
