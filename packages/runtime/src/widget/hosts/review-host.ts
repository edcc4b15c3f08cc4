import { createMemoryStore, SecretStore, type WidgetRequest } from '@fa-widget/core';
import type { HostCall } from '@fa-widget/sandbox';
import { findMethod } from '../../services/find-method.ts';
import { loggedName } from '../../services/method.ts';
import type { WidgetHost } from './widget-host.ts';

export interface ReviewHost extends WidgetHost {
  /** The methods that the widget has called, none of which will ever answer. */
  readonly awaited: readonly string[];
}

/** Hosts a scratch copy of a widget, which can send, store and call nothing. */
export function reviewHost(
  { title, jsSource: source, initialState }: WidgetRequest,
  {
    secrets = new SecretStore(),
    onRun,
    onCall,
  }: { secrets?: SecretStore; onRun(): void; onCall?(call: HostCall): void },
): ReviewHost {
  const awaited: string[] = [];
  return {
    id: 'review',
    title,
    source,
    store: createMemoryStore(),
    secrets,
    unseen: true,
    awaited,
    define: () => Promise.resolve({ source, initialState, scope: 'review' }),
    noteRun: onRun,
    answer(call: HostCall) {
      const method = findMethod(call.method);
      // These reach no further than this host: an emit, and the refusal of a name that is no method.
      if (!method || method.internal || method.local) return undefined;
      onCall?.(call);
      awaited.push(loggedName(method));
      return call.waitFor(new Promise(() => {}));
    },
    emit: (event) => event,
    reportOverflow: () => undefined,
  };
}
