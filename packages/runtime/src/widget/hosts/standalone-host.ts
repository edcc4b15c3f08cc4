import {
  createMemoryStore,
  formatOverflowNotice,
  formatWidgetEvent,
  SecretStore,
} from '@fa-widget/core';
import { promptedKeys } from '../prompted-keys.ts';
import type { StandaloneOptions } from '../types.ts';
import type { WidgetHost } from './widget-host.ts';

let anonymousWidgets = 0;

/** Hosts a widget that belongs to the page itself. */
export function standaloneHost(options: StandaloneOptions): WidgetHost {
  const { source, initialState, prompts } = options;
  const manifest = typeof source === 'string' ? undefined : source.manifest;
  const id =
    options.id ?? manifest?.id ?? `widget-${Date.now().toString(36)}-${++anonymousWidgets}`;
  const title = options.title || manifest?.name || 'Widget';
  const secrets = options.secrets ?? new SecretStore();
  return {
    id,
    title,
    source,
    store: options.store ?? createMemoryStore(),
    secrets,
    get keys() {
      return options.secrets || prompts ? promptedKeys(secrets, prompts) : undefined;
    },
    define: () => secrets.ready.then(() => ({ source, initialState, scope: `widget/${id}` })),
    emit: (event, payload) => formatWidgetEvent(title, event, payload, { secrets }),
    reportOverflow: (overflow, target) =>
      formatOverflowNotice(title, overflow, { secrets, target }),
  };
}
