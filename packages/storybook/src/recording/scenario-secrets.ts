import { isObject } from '@fa-widget/core';
import type { Scenario } from '@fa-widget/testing';

/**
 * What a recording has in place of every secret. As it is also the mask, a URL or a message that
 * was logged with a secret in it matches when the recording is played.
 */
export const STAND_IN = '***';

export type Mask = <Value>(value: Value) => Value;

/** Masks the values of these fields, and leaves their names. */
export const maskValues = <Fields extends object>(fields: Fields, mask: Mask) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, mask(value)])) as Fields;

type Replace = (secret: string) => string;

/** A copy of a scenario, with each value that it gives as a secret replaced. */
export function replaceSecrets(scenario: Scenario, replace: Replace): Scenario {
  const walk = (value: unknown, isSecret: (key: string) => boolean, key = '$resolve'): unknown => {
    if (typeof value === 'string') return isSecret(key) ? replace(value) : value;
    if (Array.isArray(value)) return value.map((item) => walk(item, isSecret, key));
    if (!isObject(value)) return value;
    const entries = Object.entries(value);
    return Object.fromEntries(entries.map(([name, item]) => [name, walk(item, isSecret, name)]));
  };
  const isValue = (key: string): boolean => key === 'value';
  const copy = structuredClone(scenario);
  const replaceIn = (owner: object | undefined, key: string, isSecret: typeof isValue) => {
    const value: unknown = owner && Reflect.get(owner, key);
    if (value !== undefined) Reflect.set(owner!, key, walk(value, isSecret));
  };
  replaceIn(copy, 'keys', () => true);
  replaceIn(copy, 'secretPrompt', isValue);
  replaceIn(copy.mock?.fa, 'keys.get', isValue);
  replaceIn(copy.mock?.fa, 'keys.request', isValue);
  replaceIn(copy.mock?.fa, 'secrets.get', (key) => key === '$resolve' || key === '$sequence');
  return copy;
}

export function secretsOf(scenario: Scenario): string[] {
  const secrets: string[] = [];
  replaceSecrets(scenario, (secret) => (secrets.push(secret), secret));
  return secrets;
}
