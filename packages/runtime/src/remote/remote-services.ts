import type { Extensions, SecretStore } from '@fa-widget/core';
import type { Backends } from '../backends/index.ts';
import { type Permission, permissionsOf } from '../permissions.ts';
import type { Caller } from '../services/caller.ts';
import { loggedName, type Method } from '../services/method.ts';
import { ownMethods } from '../services/own-services.ts';
import { servedMethods } from '../services/served.ts';
import { afterRealTime } from '../widget/clock.ts';
import { PendingCall } from '../widget/pending-call.ts';
import type { HostOptions } from '../widget/types.ts';
import { widgetLimits } from '../widget/widget-limits.ts';
import type { RemoteCall } from './mcp-protocol.ts';

/** The backends whose calls are JSON both ways, and need nothing of the page. */
export type RemoteBackends = Pick<
  Backends,
  'calendar' | 'contacts' | 'fetch' | 'health' | 'home' | 'llm' | 'notify'
>;

const REMOTE_FLAGS: readonly (Permission | undefined)[] = [
  'calendar',
  'contacts',
  'network',
  'health',
  'homekit',
  'llm',
  'notifications',
];

export interface RemoteOptions {
  /** Your own components and services. Services run on the server. */
  extensions?: Extensions;
  /** The flags that every widget gets. Default: none. */
  permissions?: readonly Permission[];
  /** What answers the built-in services, on the server. `fetch` defaults to the global one. */
  backends?: RemoteBackends;
  /** Narrows where `fetchJson` may go, redirects included. Without it, `network` reaches all that the server does. */
  allowUrl?: (url: URL) => boolean;
  /** Masked in all that the model and the view get. */
  secrets?: SecretStore;
}

/** Answers the calls of widgets that run elsewhere. It checks each again, as it trusts no caller. */
export class RemoteServices {
  /** The built-in methods that it answers. */
  readonly builtIn: readonly Method[];
  readonly #methods: Map<string, Method>;
  readonly #options: RemoteOptions;
  readonly #mocks: HostOptions['mocks'];

  /** @throws RangeError for a flag that is not known. */
  constructor(options: RemoteOptions, mocks?: HostOptions['mocks']) {
    const { extensions, backends = {}, permissions = [] } = options;
    const known = permissionsOf(extensions);
    const stray = permissions.find((flag) => !known.includes(flag));
    if (stray !== undefined)
      throw new RangeError(`"${stray}" is not a permission. They are: ${known.join(', ')}.`);
    this.#options = options;
    this.#mocks = mocks;
    this.builtIn = servedMethods({ surface: 'chat', backends }, mocks).filter(
      ({ flag }) => REMOTE_FLAGS.includes(flag) && permissions.includes(flag!),
    );
    const methods = [...this.builtIn, ...ownMethods(extensions)];
    this.#methods = new Map(methods.map((method) => [loggedName(method), method]));
  }

  get names(): string[] {
    return [...this.#methods.keys()];
  }

  /** Resolves the answer, or rejects with what the widget is to be told. */
  async answer(
    { method: name, args, widget, timeZone }: RemoteCall,
    signal: AbortSignal,
  ): Promise<unknown> {
    const method = this.#methods.get(name);
    if (!method) throw new Error(`this server does not let widgets call ${name}`);
    const { extensions, backends = {}, permissions = [], allowUrl, secrets } = this.#options;
    // The rest of a caller belongs to its page, and none of these methods uses it.
    const caller = {
      ...widget,
      surface: 'chat',
      limits: widgetLimits(),
      backends,
      extensions,
      allowUrl,
      has: (flag) => permissions.includes(flag),
      mask: (text) => secrets?.redact(text) ?? text,
      advise() {},
    } satisfies Partial<Caller> as unknown as Caller;
    const call = new PendingCall(
      { method: name, args, signal, progress() {}, waitFor: (outside) => outside },
      caller,
      { virtual: false, timeZone, now: Date.now, after: afterRealTime },
      this.#mocks?.[name],
    );
    return call.run(() => method.answer(args, call));
  }
}
