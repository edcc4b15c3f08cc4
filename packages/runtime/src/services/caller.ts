import type { Extensions, NodeCommand } from '@fa-widget/core';
import type { Awaitable, Backends, CallContext, SecretsBackend } from '../backends/index.ts';
import type { RuntimeLimits } from '../limits.ts';
import type { CallMock, WidgetDiagnostic, WidgetSurface } from '../widget/types.ts';
import type { WidgetFiles } from '../widget/widget-files.ts';
import type { Refusal } from './refusal.ts';

/** What decides which services a widget can have. */
export interface ServiceHost {
  readonly surface: WidgetSurface;
  readonly backends: Backends;
  readonly extensions?: Extensions;
}

/** The widget, as its services see it. */
export interface Caller extends ServiceHost {
  readonly id: string;
  readonly title: string;
  readonly limits: RuntimeLimits;
  readonly allowedCommands: readonly string[];
  readonly files: WidgetFiles;
  readonly allowUrl?: (url: URL) => boolean;
  /** Set when the user declines a prompt, and cleared by their next touch. */
  promptDeclined: boolean;
  /** Ends the recording that this widget is making. */
  recording?: AbortController;
  /** Where `jsr.secrets` keeps its values if the page passes no backend for them. */
  defaultSecrets(): SecretsBackend;
  has(flag: string): boolean;
  /** Uses up the user's latest touch for this use, if it is recent. */
  takeGesture(use: string): boolean;
  /** The widget is about to reach beyond itself, so a later run must not do so again unasked. */
  noteEffect(): void;
  setHandlesBack(handles: boolean): void;
  /** A back action was not consumed. */
  close(): void;
  emit(event: string, payload: unknown): boolean;
  /** Sends a command to the nodes that show it. */
  command(command: NodeCommand): void;
  /** Tells the author of a call that did not fail, and yet did nothing. */
  advise(diagnostic: WidgetDiagnostic): void;
  /** Stands for this run of the source. It is another after a restart, and unset in between. */
  currentRun(): object | undefined;
  hasConsent(key: string): boolean;
  rememberConsent(key: string): void;
  mask(text: string): string;
  /** Masks a value from now on. The widget may still draw a secret of its own. */
  addSecret(value: string, owner: 'host' | 'widget'): void;
}

/** One call in progress. */
export interface Call {
  caller: Caller;
  context: CallContext;
  mock?: CallMock;
  /** Gives a streaming widget all the text so far. */
  progress(text: string): void;
  /** Stops the call's time from running out while the user thinks. */
  waitForUser<T>(answer: Awaitable<T>): Promise<T>;
  /** Waits on the widget's clock, or until `until` aborts. */
  wait(ms: number, until: AbortSignal): Promise<void>;
  /** Replaces the time that the call has, and what it fails with afterwards. */
  limitTime(ms: number, refusal: Refusal): void;
}
