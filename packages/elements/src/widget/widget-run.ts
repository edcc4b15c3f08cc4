import { downloaded } from '@fa-widget/core';
import type * as Runtime from '@fa-widget/runtime';
import type { RunningWidget, WidgetError, WidgetOptions } from '@fa-widget/runtime';
import { onAbort } from '../internal/attachment.ts';
import { startFailure } from './start-failure.ts';
import { TreeView } from './tree-view.ts';

let runtime: typeof Runtime | undefined;

/** What the tile shows of a run. Trees are not part of it: they go straight to the view. */
export interface RunSummary {
  live: boolean;
  waiting: boolean;
  failure?: WidgetError;
  /** An error that the widget outlived. */
  trouble?: WidgetError;
  overflowed: boolean;
  permissions?: readonly string[];
}

interface RunOwner {
  options(loaded: typeof Runtime): WidgetOptions;
  started(widget: RunningWidget): void;
  failedToStart(error: WidgetError): void;
  changed(): void;
}

/** One run of a widget for an element, from loading the runtime until `stop`. */
export class WidgetRun {
  widget?: RunningWidget;
  view?: TreeView;
  summary: RunSummary = { live: false, waiting: true, overflowed: false };
  readonly #owner: RunOwner;
  readonly #controller = new AbortController();
  #startFailure?: WidgetError;
  #trouble?: WidgetError;

  constructor(owner: RunOwner) {
    this.#owner = owner;
  }

  async start(): Promise<void> {
    const { signal } = this.#controller;
    try {
      runtime ??= await downloaded(import('@fa-widget/runtime'));
      if (signal.aborted) return;
      this.#adopt(runtime.runWidget(this.#owner.options(runtime)), signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#startFailure = startFailure(error);
      this.#owner.failedToStart(this.#startFailure);
    }
    this.#summarize();
  }

  retry(): void {
    this.#startFailure = this.#trouble = undefined;
    if (this.widget) this.widget.retry();
    else void this.start();
    this.#summarize();
  }

  dismissTrouble(): void {
    this.#trouble = undefined;
    this.#summarize();
  }

  stop(): void {
    this.#controller.abort();
  }

  #adopt(widget: RunningWidget, signal: AbortSignal): void {
    this.widget = widget;
    this.view = new TreeView(widget, signal);
    let { status } = widget.state;
    widget.on('change', (state) => {
      // An error of the engine before may be just what a new source has mended.
      if (state.status === 'starting' && status !== 'starting') this.#trouble = undefined;
      ({ status } = state);
      this.#summarize();
    });
    widget.on('error', (error) => {
      // `jsr.showError` draws its own message.
      if (error.code !== 'show-error') this.#trouble = error;
      this.#summarize();
    });
    onAbort(signal, () => widget.dispose());
    this.#owner.started(widget);
  }

  #summarize(): void {
    if (this.#controller.signal.aborted) return;
    const state = this.widget?.state;
    const failure = state?.status === 'failed' ? state.failure : this.#startFailure;
    if (failure) this.#trouble = undefined;
    const next: RunSummary = {
      live: state?.status === 'running',
      waiting: !failure && state?.tree === undefined,
      failure,
      trouble: this.#trouble,
      overflowed: state?.overflowed ?? false,
      permissions: state?.permissions,
    };
    const names = Object.keys(next) as (keyof RunSummary)[];
    if (names.every((name) => next[name] === this.summary[name])) return;
    this.summary = next;
    this.#owner.changed();
  }
}
