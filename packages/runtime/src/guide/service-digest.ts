import type { Extensions, Target } from '@fa-widget/core';
import { SERVICES } from '../services/index.ts';
import type { Method } from '../services/method.ts';
import { type Signature, signaturesOf, writeCall } from '../services/signatures.ts';
import { typeOf } from './extension-typings.ts';

const tight = (type: string) =>
  type.replaceAll(/(?<=[{:]) | (?=[}|])|(?<=\|) /g, '').replaceAll(';', ',');

function describeCall(signature: Signature): string {
  const { resolves = '' } = signature.method;
  // A bare acknowledgement tells a model nothing.
  return writeCall(signature) + (/^$|true( \})?$/.test(resolves) ? '' : ` → ${tight(resolves)}`);
}

const needs = (flag: string | undefined) => (flag ? ` (permission ${flag})` : '');

/** A line for each service that the guide teaches and that has one of these methods. */
export function serviceDigest(served: readonly Method[], target: Target): string[] {
  return SERVICES.flatMap(({ methods, guide }) => {
    const usable = methods.filter(
      (method) => served.includes(method) && (method.target ?? target) === target,
    );
    if (guide === undefined || usable.length === 0) return [];
    const calls = usable.flatMap(signaturesOf).map(describeCall).join('; ');
    return `- ${calls}${needs(usable[0]!.flag)}. ${guide}`.trim();
  });
}

export function ownServiceDigest({ services = {} }: Extensions = {}): string[] {
  return Object.entries(services).map(([name, { description, args, result, permission }]) => {
    const call = `jsr.hostCall('${name}'${args ? `, ${typeOf(args)}` : ''})`;
    return `- ${call}${result ? ` → ${typeOf(result)}` : ''}${needs(permission)}. ${description}`;
  });
}
