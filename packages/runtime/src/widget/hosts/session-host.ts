import type { ChatSession } from '@fa-widget/core';
import { promptedKeys } from '../prompted-keys.ts';
import type { SessionOptions } from '../types.ts';
import type { WidgetHost } from './widget-host.ts';

/** A chat UI may mount the same widget many times as it scrolls. */
const scopesRun = new WeakMap<ChatSession, Set<string>>();

/** Hosts a widget that a chat session presented. */
export function sessionHost({ session, widgetId: id }: SessionOptions): WidgetHost {
  const run = scopesRun.get(session) ?? new Set();
  scopesRun.set(session, run);
  let scope: string | undefined;
  let source: string | undefined;
  return {
    id,
    get title() {
      return session.widget(id)?.title ?? 'Widget';
    },
    get target() {
      return session.widget(id)?.target;
    },
    store: session.store,
    backends: session.backends,
    extensions: session.extensions,
    secrets: session.secrets,
    get keys() {
      return promptedKeys(session.secrets, session.prompts);
    },
    async define() {
      await session.ready;
      const widget = session.widget(id);
      if (!widget) throw new Error(`The open chat has no widget with the id "${id}".`);
      ({ scope, jsSource: source } = widget);
      const { initialState, replayed, overflowReported: overflowed } = widget;
      return { source, initialState, scope, hasRun: replayed || run.has(scope), overflowed };
    },
    attach(widget) {
      const stops = [
        session.subscribe(() => {
          if (!scope) return;
          const record = session.widget(id);
          if (record?.scope !== scope) return widget.dispose();
          // Each tab runs the new source, and none may repeat what the old one emitted as it loaded.
          if (record.jsSource !== source)
            widget.setSource((source = record.jsSource), { resumed: true });
        }),
        session.attach(id, widget),
      ];
      return () => stops.forEach((stop) => stop());
    },
    noteRun: () => scope && run.add(scope),
    noteTouch: () => session.noteUserAction(),
    // A widget can emit by itself, so only a touch is an act of the user.
    emit: (event, payload) => session.emit(id, event, payload, { byUser: false }),
    reportOverflow: (overflow) => session.reportOverflow(id, overflow),
    reportError: (report) => session.reportError(id, report),
  };
}
