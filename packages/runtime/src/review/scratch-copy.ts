import type { SecretStore, Target, WidgetRequest } from '@fa-widget/core';
import { type Action, type Layout, layOut } from '@fa-widget/tree';
import { layoutOptionsOf } from '../surfaces.ts';
import { reviewHost, type ReviewHost } from '../widget/hosts/review-host.ts';
import { runInHost } from '../widget/run-widget.ts';
import type { HostOptions, RunningWidget, WidgetDiagnostic, WidgetError } from '../widget/types.ts';
import { checkOwnCall } from './check-own-call.ts';
import { REVIEW_VIEWPORT } from './limits.ts';

export type ReviewRequest = WidgetRequest & { target?: Target };

export interface ReviewOptions extends Pick<HostOptions, 'extensions' | 'limits' | 'locale'> {
  signal?: AbortSignal;
  /** Masked in all that the review tells. */
  secrets?: SecretStore;
}

/** A widget that runs where it can affect nothing, on a virtual clock. */
export class ScratchCopy {
  readonly widget: RunningWidget;
  readonly #host: ReviewHost;
  readonly #errors: WidgetError[] = [];
  readonly #diagnostics: WidgetDiagnostic[] = [];
  #layout: Layout | undefined;
  #laidOut: unknown;
  #effects = 0;

  constructor(request: ReviewRequest, options: ReviewOptions, onRun: () => void) {
    const { secrets, extensions, limits, locale } = options;
    this.#host = reviewHost(request, {
      secrets,
      onRun,
      onCall: (call) => {
        const finding = checkOwnCall(call, extensions);
        if (finding) this.widget.reportDiagnostic(finding);
      },
    });
    const clock = { startTime: Date.now() };
    this.widget = runInHost(this.#host, {
      target: request.target,
      extensions,
      limits,
      locale,
      clock,
    });
    this.widget.setViewport(REVIEW_VIEWPORT);
    this.widget.on('error', (error) => this.#errors.push(error));
    this.widget.on('diagnostic', (diagnostic) => this.#diagnostics.push(diagnostic));
    for (const name of ['storage', 'call', 'console', 'sceneCommand', 'error'] as const) {
      this.widget.on(name, () => this.#effects++);
    }
  }

  /** The methods that it has called. None of them answers. */
  get awaited(): readonly string[] {
    return this.#host.awaited;
  }

  /** Grows with all that the widget does besides drawing. */
  get effects(): number {
    return this.#effects + this.awaited.length;
  }

  /** It has a new `root` only when something in the tree has changed. */
  get layout(): Layout | undefined {
    const { tree } = this.widget.state;
    if (tree === this.#laidOut) return this.#layout;
    this.#laidOut = tree;
    const options = { ...layoutOptionsOf(this.widget), width: REVIEW_VIEWPORT.width };
    return (this.#layout = tree == null ? undefined : layOut(tree, options, this.#layout));
  }

  /** The errors since it was last asked. */
  takeErrors(): WidgetError[] {
    return this.#errors.splice(0);
  }

  takeDiagnostics(): WidgetDiagnostic[] {
    return this.#diagnostics.splice(0);
  }

  async work(actions: Action[]): Promise<void> {
    this.widget.touch();
    for (const { actionId, payload } of actions) this.widget.dispatch(actionId, payload);
    await this.widget.settled();
  }
}
