import { BUILT_IN, OFFER_TREE, type WorkerServices } from '../guest-protocol.ts';

/** The guest's two ways out. The bundle is wrapped in a function that takes them. */
declare const native: (name: string, ...args: unknown[]) => string | undefined;
declare const nativeCompare: WorkerServices['compare'];

export const compareInWorker = nativeCompare;

// Saved before the widget runs, since it may replace or shadow any global.
export const { parse, stringify } = JSON;
export const text: (value: unknown) => string = String;
export const OwnError = Error;
export const OwnPromise = Promise;

/** Like `JSON.stringify`, with `null` for what JSON cannot hold. */
export const toJson = (value: unknown): string => stringify(value) ?? 'null';

let started = 0;

/** How many calls and timers the widget has started. */
export const begun = () => started;

export function ask<Name extends keyof WorkerServices>(
  name: Name,
  ...args: Parameters<WorkerServices[Name]>
): ReturnType<WorkerServices[Name]>;
// No spread here: it would run the array iterator, which the widget can replace.
export function ask(name: string, a: unknown = null, b: unknown = null, c: unknown = null) {
  if (name === 'call' || name === 'setTimer') started++;
  const answer = native(name, stringify(a), stringify(b), stringify(c));
  return answer === undefined ? undefined : (parse(answer) as unknown);
}

export const askBuiltIn: WorkerServices['builtIn'] = (name, args) =>
  parse(native(BUILT_IN, name, args)!) as object;

/** Lets the worker read a tree straight from memory. False if the tree is not plain data. */
export function offerTree(tree: unknown): boolean {
  return native(OFFER_TREE, tree) === 'true';
}
