import { utf8Length } from '@fa-widget/core';
import type { SecretsBackend } from '../backends/index.ts';
import { describeBytes } from '../limits.ts';
import type { Access } from './access.ts';
import { badArgument, requiredText, text } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';

const access: Access<SecretsBackend> = {
  connect: ({ caller }) => caller.backends.secrets ?? caller.defaultSecrets(),
};

const key = requiredText.with({ sent: 'asText' });

export const secretsService: Service = {
  title: "The widget's own secrets",
  methods: [
    declareMethod({
      name: 'secrets.get',
      doc: "A value that this widget has kept. For the user's API keys, see `jsr.fa.keys`.",
      ...access,
      args: { key },
      stubs: [{ takes: ['key'] }],
      resolves: 'string | null',
      conceals: { result: true },
      async run(secrets, request, { caller, context }) {
        const value = await secrets.get(request, context);
        if (value) caller.addSecret(value, 'widget');
        return value ?? null;
      },
      mocked: (value, { caller }) => typeof value === 'string' && caller.addSecret(value, 'widget'),
    }),
    declareMethod({
      name: 'secrets.set',
      doc: 'Resolves whether the value was stored.',
      ...access,
      args: { key, value: text.with({ type: 'string | null', required: true, sent: 'orNull' }) },
      stubs: [
        { takes: ['key', 'value'] },
        { at: 'secrets.delete', takes: ['key'], doc: 'Sets the value to `null`.' },
      ],
      resolves: 'boolean',
      conceals: { argument: 'value' },
      read(args, { caller }) {
        const { value = null } = args;
        checkSize(value ?? '', caller.limits.secretsBytes);
        if (value) caller.addSecret(value, 'widget');
        return { key: args.key, value };
      },
      async run(secrets, request, { context }) {
        await secrets.set(request, context);
        return true;
      },
    }),
  ],
};

function checkSize(secrets: string, mostBytes: number): void {
  if (utf8Length(secrets) <= mostBytes) return;
  throw badArgument(
    `a widget's secrets may take at most ${describeBytes(mostBytes)} (limit: secretsBytes)`,
  );
}

/** One widget's secrets, in memory. */
export function memorySecrets(mostBytes: number): SecretsBackend {
  const values = new Map<string, string>();
  return {
    get: ({ key }) => values.get(key),
    set({ key, value }) {
      if (value === null) return void values.delete(key);
      checkSize([...new Map(values).set(key, value)].flat().join(''), mostBytes);
      values.set(key, value);
    },
  };
}
