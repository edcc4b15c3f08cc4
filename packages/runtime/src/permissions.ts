import type { Extensions } from '@fa-widget/core';

/** Every built-in permission flag, in the order of the permissions dialog. */
export const PERMISSIONS = [
  'network',
  'llm',
  'homekit',
  'health',
  'contacts',
  'calendar',
  'microphone',
  'notifications',
  'media',
  'keys',
  'theme',
] as const;

export type BuiltInPermission = (typeof PERMISSIONS)[number];

/** A built-in flag, or the `permission` of an embedder's own service. */
export type Permission = BuiltInPermission | (string & {});

/** Every flag of a host, in dialog order: the embedder's own come last. */
export function permissionsOf({ services = {} }: Extensions = {}): Permission[] {
  const own = Object.values(services).flatMap(({ permission }) => permission ?? []);
  return [...new Set([...PERMISSIONS, ...own])];
}

/** The known flags among `names`, once each and in dialog order. */
export function knownPermissions(names: readonly unknown[], extensions?: Extensions): Permission[] {
  return permissionsOf(extensions).filter((flag) => names.includes(flag));
}
