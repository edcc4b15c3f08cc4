import type { TranscriptEntry } from '@fa-widget/core';
import type {
  RunningWidget,
  WidgetDiagnostic,
  WidgetError,
  WidgetMessage,
} from '@fa-widget/runtime';

/** A widget sent `[widget <title>] …`. */
export type FaMessageEvent = CustomEvent<WidgetMessage>;
/** `widgetId` is absent only if a widget that was given none could not start. */
export type FaErrorEvent = CustomEvent<WidgetError & { kind: 'error'; widgetId?: string }>;
export type FaDiagnosticEvent = CustomEvent<WidgetDiagnostic>;
/** A widget was started. It has not run any code yet, so a listener on it misses nothing. */
export type FaStartEvent = CustomEvent<{ widget: RunningWidget }>;
/** An app did not consume a back action, and should be closed. */
export type FaCloseEvent = CustomEvent<null>;
/** The user tapped a launcher tile, and its app should be opened. */
export type FaOpenEvent = CustomEvent<null>;
export type FaTranscriptEvent = CustomEvent<{ entries: readonly TranscriptEntry[] }>;

declare global {
  interface HTMLElementEventMap {
    'fa-message': FaMessageEvent;
    'fa-error': FaErrorEvent;
    'fa-start': FaStartEvent;
    'fa-close': FaCloseEvent;
    'fa-open': FaOpenEvent;
    'fa-transcript': FaTranscriptEvent;
  }
}
