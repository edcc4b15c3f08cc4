/** Every permission flag, in the order of the permissions dialog. */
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

export type Permission = (typeof PERMISSIONS)[number];

/** The known flags among `names`, once each and in dialog order. */
export function knownPermissions(names: readonly unknown[]): Permission[] {
  return PERMISSIONS.filter((flag) => names.includes(flag));
}
