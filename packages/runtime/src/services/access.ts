import type { Awaitable, GuardedBackend } from '../backends/index.ts';
import type { RefusalCode } from '../codes.ts';
import type { Call, Caller, ServiceHost } from './caller.ts';
import { Refusal } from './refusal.ts';

/** What stands between a call and whatever answers it. */
export interface Access<Backend> {
  /** The permission that must be on. */
  flag?: string;
  /** Whether this host can answer at all. Default: every host can. */
  servedBy?(host: ServiceHost): boolean;
  connect(call: Call): Awaitable<Backend>;
}

/** For a method that the runtime answers by itself. */
export const builtIn: Access<Caller> = { connect: ({ caller }) => caller };

/** For a method that the embedder's backend answers. `missing` is Fa's text for a host with none. */
export function backedBy<Backend>(
  flag: string | undefined,
  pick: (host: ServiceHost) => Backend | undefined,
  missing: string,
  code: RefusalCode = 'bridge-no-backend',
): Access<Backend> {
  return {
    flag,
    servedBy: (host) => Boolean(pick(host)),
    connect({ caller }) {
      const backend = pick(caller);
      if (!backend) throw new Refusal(code, missing);
      return backend;
    },
  };
}

/** Adds the consent that the system asks for before it gives out a backend's data. */
export function guarded<Backend extends GuardedBackend>(
  access: Access<Backend>,
  denied: string,
): Access<Backend> {
  return {
    ...access,
    async connect(call) {
      const backend = await access.connect(call);
      if (backend.requestAccess && !(await call.waitForUser(backend.requestAccess(call.context)))) {
        throw new Refusal('bridge-os-refused', denied);
      }
      return backend;
    },
  };
}

export function privacyDeniedText(subject: string, pane: string): string {
  return `${subject} access was denied — enable it in the system privacy settings (Privacy & Security → ${pane})`;
}

export const unsupportedText = (member: string) => `${member} is not supported by this host`;
