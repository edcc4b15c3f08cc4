import {
  type ChatSession,
  createMemoryStore,
  type ErrorReport,
  formatOverflowNotice,
  formatWidgetEvent,
  type Overflow,
  SecretStore,
  type Target,
  type WidgetStore,
} from '@fa-widget/core';
import type { KeysBackend } from '../backends/index.ts';
import type { AppPackage } from '../package/types.ts';
import { promptedKeys } from './prompted-keys.ts';
import type { SessionOptions, StandaloneOptions } from './types.ts';

export interface Definition {
  source: string | AppPackage;
  initialState?: Record<string, unknown>;
  /** Names its storage and grants. */
  scope: string;
  /** It has run before: in this page, or before a reload. */
  hasRun: boolean;
  overflowed: boolean;
}

/** Who a widget belongs to: a chat session, or the page itself. */
export interface Owner {
  readonly id: string;
  readonly title: string;
  readonly target?: Target;
  readonly store: WidgetStore;
  readonly secrets: SecretStore;
  readonly keys: KeysBackend | undefined;
  /** Rejects if there is no such widget. */
  define(): Promise<Definition>;
  /** Calls `listener` once the owner no longer has the widget. Returns the way to stop. */
  onDropped(listener: () => void): () => void;
  noteRun(): void;
  /** These two return the text that went to the agent, if any did. */
  emit(event: string, payload: unknown): string | undefined;
  reportOverflow(overflow: Overflow): string | undefined;
  reportError(report: ErrorReport): void;
}

let anonymousWidgets = 0;

export function standaloneOwner(options: StandaloneOptions): Owner {
  const { source, initialState, prompts } = options;
  const manifest = typeof source === 'string' ? undefined : source.manifest;
  const id =
    options.id ?? manifest?.id ?? `widget-${Date.now().toString(36)}-${++anonymousWidgets}`;
  const title = options.title || manifest?.name || 'Widget';
  const secrets = options.secrets ?? new SecretStore();
  return {
    id,
    title,
    store: options.store ?? createMemoryStore(),
    secrets,
    get keys() {
      return options.secrets || prompts ? promptedKeys(secrets, prompts) : undefined;
    },
    define: () =>
      secrets.ready.then(() => ({
        source,
        initialState,
        scope: `widget/${id}`,
        hasRun: false,
        overflowed: false,
      })),
    onDropped: () => () => {},
    noteRun() {},
    emit: (event, payload) => formatWidgetEvent(title, event, payload, { secrets }),
    reportOverflow: (overflow) => formatOverflowNotice(title, overflow, { secrets }),
    reportError() {},
  };
}

/** A chat UI may mount the same widget many times as it scrolls. */
const scopesRun = new WeakMap<ChatSession, Set<string>>();

export function sessionOwner({ session, widgetId: id }: SessionOptions): Owner {
  const run = scopesRun.get(session) ?? new Set();
  scopesRun.set(session, run);
  let scope: string | undefined;
  return {
    id,
    get title() {
      return session.widget(id)?.title ?? 'Widget';
    },
    get target() {
      return session.widget(id)?.target;
    },
    store: session.store,
    secrets: session.secrets,
    get keys() {
      return promptedKeys(session.secrets, session.prompts);
    },
    async define() {
      await session.ready;
      const widget = session.widget(id);
      if (!widget) throw new Error(`The open chat has no widget with the id "${id}".`);
      ({ scope } = widget);
      const {
        jsSource: source,
        initialState,
        replayed,
        overflowReported: overflowed = false,
      } = widget;
      return { source, initialState, scope, hasRun: replayed || run.has(scope), overflowed };
    },
    onDropped: (listener) =>
      session.subscribe(() => scope && session.widget(id)?.scope !== scope && listener()),
    noteRun: () => scope && run.add(scope),
    emit: (event, payload) => session.emit(id, event, payload),
    reportOverflow: (overflow) => session.reportOverflow(id, overflow),
    reportError: (report) => session.reportError(id, report),
  };
}
