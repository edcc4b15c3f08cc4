import type { JsrServices } from '../api/services.ts';
import { callFa } from './calls.ts';
import { b64encode } from './conversions.ts';
import { ADDED_MEMBERS, stubs } from './generated/stubs.ts';
import { storage } from './storage.ts';
import { ask } from './worker.ts';

export const services: JsrServices = {
  storage,
  ...stubs,
  fa: { call: callFa, ...stubs.fa },
  b64encode,
};

/** As in Fa, the members of the web target are `undefined`. Reading one tells the author why. */
export function withdrawAddedMembers(jsr: object): void {
  for (const name of ADDED_MEMBERS) {
    Object.defineProperty(jsr, name, {
      enumerable: false,
      get: () => ask('diagnostic', 'added-member'),
      set: (value: unknown) =>
        Object.defineProperty(jsr, name, { value, writable: true, enumerable: true }),
    });
  }
}
