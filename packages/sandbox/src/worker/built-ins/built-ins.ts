import type { BuiltIns, WorkerServices } from '../../guest-protocol.ts';
import { parseUntrusted } from '../../parse-untrusted.ts';
import type { GuestSetup } from '../../worker-protocol.ts';
import { intlBuiltIns } from './intl.ts';
import { webBuiltIns } from './web.ts';

/** Lends a guest the worker's own built-ins. Only JSON goes in and comes out. */
export function lendBuiltIns(setup: GuestSetup): Pick<WorkerServices, 'builtIn' | 'compare'> {
  const builtIns: BuiltIns = {
    ...intlBuiltIns(setup.locale, setup.virtualClock?.timeZone),
    ...webBuiltIns,
  };
  return {
    compare: builtIns.compare,
    builtIn(name, json) {
      try {
        // A widget can spoil the arguments through a prototype's toJSON. That ends in an error here.
        return { value: Reflect.apply(builtIns[name], null, parseUntrusted(json) as unknown[]) };
      } catch (error) {
        const { name: kind, message } = error as Error;
        return { error: { name: kind, message } };
      }
    },
  };
}
