import type { Extensions, ServiceExtension } from '@fa-widget/core';
import { problemsOf } from '@fa-widget/core/schema';
import { builtIn } from './access.ts';
import type { Args } from './arguments.ts';
import { declareMethod, type Method } from './method.ts';
import { Refusal } from './refusal.ts';

const MOST_PROBLEMS = 5;

/** An embedder's service of that name, declared as the built-in methods are. */
export function ownMethod(name: unknown, { services = {} }: Extensions = {}): Method | undefined {
  if (typeof name !== 'string' || !Object.hasOwn(services, name)) return undefined;
  const service = services[name]!;
  return declareMethod({
    name,
    doc: service.description,
    ...builtIn,
    flag: service.permission,
    read: (_, __, args) => checkedArguments(name, service, args),
    run: (_, args, { context }) => service.call(args, context),
  });
}

export const ownMethods = (extensions: Extensions = {}): Method[] =>
  Object.keys(extensions.services ?? {}).flatMap((name) => ownMethod(name, extensions) ?? []);

async function checkedArguments(name: string, { args: schema }: ServiceExtension, args: Args) {
  if (!schema) return {};
  const result = await schema['~standard'].validate(args);
  if (!result.issues) return result.value;
  const problems = problemsOf(result.issues)
    .slice(0, MOST_PROBLEMS)
    .map(({ path, message }) => (path ? `"${path}": ${message}` : message))
    .join('; ');
  throw new Refusal('bridge-bad-argument', `wrong arguments for ${name}: ${problems}`, {
    message: `jsr.hostCall("${name}") was given wrong arguments: ${problems}`,
    fix: 'Pass the arguments that the service declares.',
  });
}

/** Refuses a name that is none of the embedder's services, if there are any to offer instead. */
export function refuseUnknownService(name: string, { services = {} }: Extensions = {}): void {
  const names = Object.keys(services).join(', ');
  if (!names) return;
  throw new Refusal('bridge-unknown-method', `this host has no service "${name}"`, {
    message: `jsr.hostCall was given "${name}", and this host has no such service.`,
    fix: `Use one of: ${names}.`,
  });
}
