import type {
  ErrorReport,
  Extensions,
  Overflow,
  SecretStore,
  Target,
  WidgetStore,
} from '@fa-widget/core';
import type { HostCall } from '@fa-widget/sandbox';
import type { Backends, KeysBackend } from '../../backends/index.ts';
import type { AppPackage } from '../../package/types.ts';
import type { RunningWidget } from '../types.ts';

export interface Definition {
  source: string | AppPackage;
  initialState?: Record<string, unknown>;
  /** Names its storage and grants. */
  scope: string;
  /** It has run before: in this page, or before a reload. */
  hasRun?: boolean;
  /** The agent has been told that it is too wide. */
  overflowed?: boolean;
}

/** All that a running widget needs of the place where it runs: a chat, a page or a review. */
export interface WidgetHost {
  readonly id: string;
  readonly title: string;
  readonly target?: Target;
  /** The source, if it is known before `define`. Its manifest then gives the defaults. */
  readonly source?: string | AppPackage;
  readonly store: WidgetStore;
  readonly secrets: SecretStore;
  readonly keys?: KeysBackend;
  /** Nobody sees its widget, which therefore takes no place among the page's live ones. */
  readonly unseen?: boolean;
  /** These two apply where the widget's own options give none. */
  readonly backends?: Backends;
  readonly extensions?: Extensions;
  /** Rejects if there is no such widget. */
  define(): Promise<Definition>;
  /** Lets the host follow and steer the widget. Returns the way to stop. */
  attach?(widget: RunningWidget): () => void;
  /** The source has begun to have effects. */
  noteRun?(): void;
  /** The user has touched the widget. */
  noteTouch?(): void;
  /** Answers a service call in place of the backends, or returns nothing to leave it to them. */
  answer?(call: HostCall): Promise<unknown> | undefined;
  /** These two return the text that went to the agent, if any did. */
  emit(event: string, payload: unknown): string | undefined;
  reportOverflow(overflow: Overflow, target: Target): string | undefined;
  reportError?(report: ErrorReport): void;
}
