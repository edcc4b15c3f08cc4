import type { Extensions, Target } from '@fa-widget/core';
import { SERVICES } from '../services/index.ts';
import type { Method } from '../services/method.ts';
import { type Signature, signaturesOf, writeCall } from '../services/signatures.ts';
import { typeOf } from './extension-typings.ts';

/** The result's keys, with `[]` for a list. A bare acknowledgement tells a model nothing. */
function describeResult({ resolves = '' }: Method): string {
  if (/^$|true( \})?$/.test(resolves)) return '';
  return ` → ${resolves.replaceAll(/: \w+| /g, '').replaceAll(';', ', ')}`;
}

/** Calls that follow one of the same group leave the group out. */
function describeCalls(signatures: Signature[]): string {
  const group = `jsr.${signatures[0]!.at.split('.', 2).join('.')}.`;
  return signatures
    .map((signature, index) => {
      const call = writeCall(signature) + describeResult(signature.method);
      return index === 0 ? call : call.replace(group, '.');
    })
    .join('; ');
}

const needs = (flag: string | undefined) => (flag ? ` (permission ${flag})` : '');

/** A line for each service that the guide teaches and that has one of these methods. */
export function serviceDigest(served: readonly Method[], target: Target): string[] {
  return SERVICES.flatMap(({ methods, guide }) => {
    const usable = methods.filter(
      (method) => served.includes(method) && (method.target ?? target) === target,
    );
    if (guide === undefined || usable.length === 0) return [];
    const calls = describeCalls(usable.flatMap(signaturesOf));
    return `- ${calls}${needs(usable[0]!.flag)}. ${guide}`.trim();
  });
}

export function ownServiceDigest({ services = {} }: Extensions = {}): string[] {
  return Object.entries(services).map(([name, { description, args, result, permission }]) => {
    const call = `jsr.hostCall('${name}'${args ? `, ${typeOf(args)}` : ''})`;
    return `- ${call}${result ? ` → ${typeOf(result)}` : ''}${needs(permission)}. ${description}`;
  });
}
