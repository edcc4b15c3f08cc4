import type { Input } from '@fa-widget/sandbox';
import type { Engine } from './engine.ts';
import {
  claimEngine,
  nextMoment,
  offerEngine,
  releaseEngine,
  type Sleeper,
} from './live-widgets.ts';
import type { WidgetParts } from './parts.ts';

/** Input for a widget that is still starting. More than this is nobody's wish any longer. */
const MOST_HELD_INPUTS = 100;

type Phase =
  | { is: 'stopped' }
  /** Reading what an engine needs. */
  | { is: 'loading'; held: Input[]; done?: Promise<void> }
  /** The engine runs, but is not yet ready for the input that was meant for an earlier one. */
  | {
      is: 'warming';
      held: Input[];
      engine: Engine;
      /** An earlier engine's tree is on show. */
      replacesTree: boolean;
      /** Shows this one's latest. */
      draw?: () => void;
      done?: Promise<void>;
    }
  | { is: 'live'; engine: Engine };

export interface EngineMaker {
  /** Loads what an engine needs. Resolves the way to make one, which gives none if none can run. */
  prepare(): Promise<() => Engine | undefined>;
  onBootError(error: unknown): void;
  /** Resolves once storage has taken every write. */
  readonly saving: Promise<void> | undefined;
}

/** The state machine that owns a widget's engines, one at a time, and holds its input in between. */
export class Lifecycle implements Sleeper {
  visible = true;
  lastSeen = nextMoment();
  /** Where the last engine's clock stood. A virtual one goes on from there. */
  stoppedAt: number | undefined;
  #phase: Phase = { is: 'stopped' };
  #afresh = false;
  readonly #parts: WidgetParts;
  readonly #maker: EngineMaker;

  constructor(parts: WidgetParts, maker: EngineMaker) {
    this.#parts = parts;
    this.#maker = maker;
  }

  get engine(): Engine | undefined {
    return 'engine' in this.#phase ? this.#phase.engine : undefined;
  }

  now(): number {
    return this.engine?.clock.now() ?? this.stoppedAt ?? Date.now();
  }

  /** Stops any engine and starts another. */
  boot(): void {
    const held = 'held' in this.#phase ? this.#phase.held : [];
    this.stop();
    const loading: Phase = (this.#phase = { is: 'loading', held });
    loading.done = this.#maker
      .prepare()
      .then((make) => {
        const { host, limits } = this.#parts;
        if (this.#phase !== loading) return;
        if (!host.unseen && !claimEngine(this, limits.liveWidgets)) return;
        const engine = make();
        if (!engine) return;
        const replacesTree = this.#parts.status.hasTree;
        const warming = (this.#phase = { is: 'warming', held, engine, replacesTree } as const);
        // Input that was meant for an earlier engine's tree waits until this one has drawn its own.
        if (!replacesTree) this.#release(warming);
      })
      .catch((error: unknown) => {
        if (this.#phase === loading) this.#maker.onBootError(error);
      });
  }

  /** `afresh` is as when a chat is reopened. Otherwise the user should not notice. */
  restart({ afresh = false } = {}): void {
    if (this.#parts.status.is('disposed')) return;
    this.#afresh = afresh;
    this.boot();
    this.#parts.status.boot();
  }

  stop(): void {
    this.stoppedAt = this.engine?.clock.now() ?? this.stoppedAt;
    this.engine?.stop();
    this.#phase = { is: 'stopped' };
    releaseEngine(this);
  }

  sleep(): void {
    this.stop();
    this.#parts.status.sleep();
  }

  wake(): void {
    this.restart();
  }

  see(visible: boolean): void {
    this.visible = visible;
    this.lastSeen = nextMoment();
    this.engine?.setVisible(visible);
    if (!visible) offerEngine(this);
  }

  send(input: Input): void {
    const phase = this.#phase;
    if (phase.is === 'live') input(phase.engine.sandbox);
    else if ('held' in phase && phase.held.push(input) > MOST_HELD_INPUTS) phase.held.shift();
  }

  /**
   * Shows a tree. Over an earlier engine's, it waits until the widget has its state back: a first
   * tree without it would flicker, and take the focus from the user.
   */
  show(draw: () => void): void {
    const phase = this.#phase;
    if (phase.is !== 'warming' || !phase.replacesTree) return draw();
    phase.draw = draw;
    this.#release(phase);
  }

  /** Resolves once all that was sent is handled and on show. It does not wait for service calls. */
  async flushed(): Promise<void> {
    for (let phase; phase !== this.#phase;) {
      phase = this.#phase;
      await this.engine?.sandbox.flushed();
      await this.engine?.showing;
      if ('done' in phase) await phase.done;
    }
  }

  /** Sends the held input once the widget has its state back, and has made its load-time emits. */
  #release(phase: Phase & { is: 'warming' }): void {
    const goLive = () => {
      if (this.#phase !== phase) return;
      this.#phase = { is: 'live', engine: phase.engine };
      phase.draw?.();
      if (phase.draw) this.#parts.journal.announce('restart', { afresh: this.#afresh });
      this.#afresh = false;
      for (const input of phase.held) this.send(input);
    };
    if (phase.held.length === 0 && !phase.draw) goLive();
    else phase.done ??= phase.engine.sandbox.flushed().then(goLive);
  }

  async settled(): Promise<void> {
    for (;;) {
      const phase = this.#phase;
      await this.engine?.sandbox.settled();
      const waiting = ('done' in phase && phase.done) || this.engine?.showing || this.#maker.saving;
      if (!waiting && phase === this.#phase) return;
      await waiting;
    }
  }

  async advance(ms: number): Promise<void> {
    await this.settled();
    const target = this.now() + ms;
    // After a restart on the way, the next engine takes the rest.
    for (let left = ms, engine = this.engine; engine; engine = this.engine) {
      await engine.sandbox.advance(left);
      await this.settled();
      left = target - this.now();
      if (engine === this.engine || left <= 0) return;
    }
  }
}
