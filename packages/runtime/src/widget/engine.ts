import {
  type HostCall,
  type Input,
  type Sandbox,
  type SandboxOptions,
  startSandbox,
} from '@fa-widget/sandbox';
import { isObject, type Json } from '@fa-widget/core';
import type { AssembledSource } from '../package/types.ts';
import type { WidgetStorage } from '../storage/widget-storage.ts';
import { type Clock, clockOf } from './clock.ts';
import type { Journal } from './journal.ts';
import { Refresher } from './refresher.ts';
import type { WidgetError, WidgetState } from './types.ts';
import { fromSandbox, notANode } from './widget-error.ts';

/** What an engine tells the widget that owns it. */
export interface EngineOwner {
  storage: WidgetStorage;
  journal: Journal;
  firstRenderMs: number;
  /** How often a launcher tile gets `tile.refresh`. */
  refreshSeconds?: number;
  answer(request: HostCall, clock: Clock): Promise<unknown>;
  /** The source has begun to have effects. */
  onRun(): void;
  /** `late` tells a render made after loading from the one that shows a load error. */
  onTree(tree: unknown, late: boolean): void;
  onState(changes: Pick<Partial<WidgetState>, 'requestedTitle' | 'exportedState'>): void;
  onError(error: WidgetError, fatal: boolean): void;
  onNoUi(): void;
  onRestart(unhandled: Input[]): void;
}

/** One run of a widget's source, from boot until it stops. */
export class Engine {
  readonly sandbox: Sandbox;
  readonly clock: Clock;
  /** The source has run to its end. */
  loaded = false;
  /** It has rendered, though the tree may not be shown yet. */
  hasRendered = false;
  /** Resolves once the trees that wait for storage are shown. */
  showing: Promise<void> | undefined;
  readonly #owner: EngineOwner;
  #waiting: { after: Promise<void>; show(): void } | undefined;
  #cancelWatchdog: (() => void) | undefined;
  readonly #stopping = new AbortController();
  readonly #refresher = new Refresher(() => this.sandbox.dispatch('tile.refresh', {}));

  constructor(
    source: AssembledSource,
    options: Omit<SandboxOptions, 'source'>,
    owner: EngineOwner,
  ) {
    this.#owner = owner;
    const { storage, journal } = owner;
    this.sandbox = startSandbox(
      { ...options, source: source.code },
      {
        call: (request) => owner.answer(request, this.clock),
        stored: () => storage.all(),
        store: (key, value) => storage.set(key, value as Json),
        render: (tree) => this.#render(tree),
        error: (error) => owner.onError(fromSandbox(error, source), error.fatal),
        restart: owner.onRestart,
        loaded: () => this.#onLoaded(),
        log: (line) => journal.record('console', line),
        diagnostic: (diagnostic) => journal.diagnose(diagnostic),
        title: (requestedTitle) => owner.onState({ requestedTitle }),
        exportState: (exportedState) => owner.onState({ exportedState }),
        nodeCommand: (command) => journal.command(command),
      },
    );
    this.clock = clockOf(this.sandbox, options.clock);
  }

  setVisible(visible: boolean): void {
    this.sandbox.setVisible(visible);
    this.#refresher.setVisible(visible);
  }

  stop(): void {
    this.#refresher.stop();
    this.#stopping.abort();
    this.#cancelWatchdog?.();
    this.sandbox.dispose();
  }

  /** Makes a service call in the widget's name. The log and the diagnostics tell of a refusal. */
  callFor(method: string, args: HostCall['args']): void {
    const { signal } = this.#stopping;
    const request: HostCall = { method, args, signal, progress() {}, waitFor: (wait) => wait };
    this.#owner.answer(request, this.clock).catch(() => {});
  }

  #onLoaded(): void {
    this.loaded = true;
    this.#owner.onRun();
    if (this.#stopping.signal.aborted) return;
    const { refreshSeconds } = this.#owner;
    if (refreshSeconds) this.#refresher.start(this.clock, refreshSeconds);
    if (this.hasRendered) return;
    this.#cancelWatchdog = this.clock.after(this.#owner.firstRenderMs, this.#owner.onNoUi);
  }

  /** A tree waits for the writes made before it, so that what the user sees survives a reload. */
  #render(tree: unknown): void {
    if (!isObject(tree)) return this.#owner.journal.diagnose(notANode(tree));
    this.hasRendered = true;
    this.#cancelWatchdog?.();
    const late = this.loaded;
    const show = () => this.#owner.onTree(tree, late);
    const after = this.#owner.storage.saving ?? this.#waiting?.after;
    if (!after) return show();
    if (after === this.#waiting?.after) return void (this.#waiting.show = show);
    const waiting = (this.#waiting = { after, show });
    this.showing = after.then(() => {
      if (this.#waiting === waiting) this.#waiting = this.showing = undefined;
      if (!this.#stopping.signal.aborted) waiting.show();
    });
  }
}
