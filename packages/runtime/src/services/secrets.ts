import { utf8Length } from '@fa-widget/core';
import type { SecretsBackend } from '../backends/index.ts';
import { describeBytes } from '../limits.ts';
import { badArgument, optionalText, requiredText } from './arguments.ts';
import { type Methods, service } from './method.ts';

const method = service(
  undefined,
  ({ caller }) => caller.backends.secrets ?? caller.defaultSecrets(),
);

export const secretsMethods: Methods = {
  'secrets.get': method({
    read: (args) => ({ key: requiredText(args, 'key') }),
    async run(secrets, request, { caller, context }) {
      const value = await secrets.get(request, context);
      if (value) caller.addSecret(value, 'widget');
      return value ?? null;
    },
    mocked: (value, { caller }) => typeof value === 'string' && caller.addSecret(value, 'widget'),
  }),
  'secrets.set': method({
    read(args, { caller }) {
      const value = optionalText(args, 'value') ?? null;
      checkSize(value ?? '', caller.limits.secretsBytes);
      if (value) caller.addSecret(value, 'widget');
      return { key: requiredText(args, 'key'), value };
    },
    async run(secrets, request, { context }) {
      await secrets.set(request, context);
      return true;
    },
  }),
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
