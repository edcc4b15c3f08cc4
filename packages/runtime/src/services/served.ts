import { type Permission, permissionsOf } from '../permissions.ts';
import type { ServiceHost } from './caller.ts';
import { PUBLIC_METHODS } from './find-method.ts';
import { loggedName, type Method } from './method.ts';
import { ownMethods } from './own-services.ts';

/** The built-in methods that this host can answer: by itself, with a backend or with a mock. */
export function servedMethods(host: ServiceHost, mocks: object = {}): Method[] {
  return PUBLIC_METHODS.filter(
    (method) => Object.hasOwn(mocks, loggedName(method)) || (method.servedBy?.(host) ?? true),
  );
}

/** The flags that let a widget do something on this host. */
export function servedPermissions(host: ServiceHost, mocks?: object): Permission[] {
  const methods = [...servedMethods(host, mocks), ...ownMethods(host.extensions)];
  return permissionsOf(host.extensions).filter((name) => methods.some(({ flag }) => flag === name));
}
