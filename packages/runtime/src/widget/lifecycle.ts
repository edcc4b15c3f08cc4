import type { Sandbox } from '@fa-widget/sandbox';
import type { Engine } from './engine.ts';
import {
  claimEngine,
  nextMoment,
  offerEngine,
  releaseEngine,
  type Sleeper,
} from './live-widgets.ts';

/** Input for a widget that is still starting. More than this is nobody's wish any longer. */
const MOST_HELD_INPUTS = 100;

export interface LifecycleOwner {
  liveWidgets: number;
  /** Loads what an engine needs, and returns what sets `engine`, or stops if none can run. */
  prepare(): Promise<() => void>;
  /** Resolves once storage has taken every write. */
  saving(): Promise<void> | undefined;
  onBootError(error: unknown): void;
  onSleep(): void;
  onWake(): void;
}

/** Starts and stops a widget's engines, one at a time, and holds its input in between. */
export class Lifecycle implements Sleeper {
  engine: Engine | undefined;
  visible = true;
  lastSeen = nextMoment();
  /** Where the last engine's clock stood. A virtual one goes on from there. */
  stoppedAt: number | undefined;
  #booting: Promise<void> | undefined;
  #releasing: Promise<void> | undefined;
  #held: ((sandbox: Sandbox) => void)[] | undefined;
  readonly #owner: LifecycleOwner;

  constructor(owner: LifecycleOwner) {
    this.#owner = owner;
  }

  now(): number {
    return this.engine?.clock.now() ?? this.stoppedAt ?? Date.now();
  }

  /** Stops any engine and starts another. Input is held until `release`. */
  boot(): void {
    const held = this.#held ?? [];
    this.stop();
    this.#held = held;
    const booting: Promise<void> = this.#owner
      .prepare()
      .then((start) => {
        if (this.#booting === booting && claimEngine(this, this.#owner.liveWidgets)) start();
      })
      .catch((error: unknown) => {
        if (this.#booting === booting) this.#owner.onBootError(error);
      });
    this.#booting = booting;
  }

  stop(): void {
    this.stoppedAt = this.engine?.clock.now() ?? this.stoppedAt;
    this.engine?.stop();
    this.engine = this.#booting = this.#releasing = this.#held = undefined;
    releaseEngine(this);
  }

  sleep(): void {
    this.stop();
    this.#owner.onSleep();
  }

  wake(): void {
    this.#owner.onWake();
  }

  see(visible: boolean): void {
    this.visible = visible;
    this.lastSeen = nextMoment();
    if (!visible) offerEngine(this);
  }

  send(input: (sandbox: Sandbox) => void): void {
    if (this.#held) this.#held = [...this.#held, input].slice(-MOST_HELD_INPUTS);
    else if (this.engine) input(this.engine.sandbox);
  }

  /** Sends the held input once the widget has its state back, and has made its load-time emits. */
  release(): void {
    const { engine } = this;
    if (!this.#held?.length) this.#held = undefined;
    if (!this.#held || !engine) return;
    this.#releasing ??= engine.caughtUp().then(() => {
      if (this.engine !== engine) return;
      const held = this.#held ?? [];
      this.#held = this.#releasing = undefined;
      for (const input of held) this.send(input);
    });
  }

  async settled(): Promise<void> {
    for (;;) {
      const booting = this.#booting;
      await booting;
      const { engine } = this;
      const holding = this.#held !== undefined;
      await engine?.sandbox.settled();
      const waiting = this.#releasing ?? engine?.showing ?? this.#owner.saving();
      const released = holding && !this.#held;
      if (!waiting && !released && booting === this.#booting) return;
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
