import type { SandboxError } from '../errors.ts';
import { guestMessage } from '../guest-protocol.ts';
import { applyPatch, type Patch } from '../tree-patch.ts';
import type { Input, KeyEvent, Sandbox, SandboxHost, SandboxOptions, Viewport } from '../types.ts';
import type { Command, JsonText, Reply } from '../worker-protocol.ts';
import { Calls } from './calls.ts';
import { Channel } from './channel.ts';
import { RealClock, VirtualClock, type Clock } from './clocks.ts';
import { deliverEffect } from './deliver-effect.ts';
import { guestSetup } from './guest-setup.ts';
import { TreePacer } from './tree-pacer.ts';

let nextId = 0;

/**
 * Runs a widget's source in its own QuickJS instance. The first call loads the engine.
 *
 * @throws RangeError if a limit, the start time or the time zone is not valid.
 */
export function startSandbox(options: SandboxOptions, host: SandboxHost): Sandbox {
  return new WorkerSandbox(options, host);
}

/** A fault in one widget's host must not hold up the replies to the others. */
function isolated(tell: () => void): void {
  try {
    tell();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

class WorkerSandbox implements Sandbox {
  readonly #host: SandboxHost;
  readonly #channel: Channel;
  readonly #clock: Clock;
  readonly #calls: Calls;
  readonly #watchers: (() => void)[] = [];
  readonly #treeNumbers = new WeakMap<object, number | undefined>();
  readonly #pacer = new TreePacer(() => isolated(() => this.#host.render(this.#tree)));
  /** How to give each of the user's acts to another sandbox, should this one be lost. */
  readonly #inputs = new WeakMap<Command, Input>();
  #wantsFrame = false;
  #visible = true;
  #advancing = Promise.resolve();
  #tree: unknown;

  constructor(options: SandboxOptions, host: SandboxHost) {
    const id = nextId++;
    const setup = guestSetup(options, host, id);
    const wake = (command: Command) => this.#channel.sendUnlessQueued(command);
    this.#host = host;
    this.#clock = setup.virtualClock
      ? new VirtualClock(setup.virtualClock.startTime, wake)
      : new RealClock(wake);
    this.#calls = new Calls(
      host,
      (command) => this.#channel.send(command),
      () => this.#notify(),
    );
    this.#channel = new Channel(id, setup, {
      reply: (reply, handled) => this.#deliver(reply, handled),
      lose: (error, unanswered) => this.#stop(error, unanswered),
      drained: () => this.#notify(),
    });
  }

  get alive(): boolean {
    return this.#channel.open;
  }

  dispatch(actionId: string, payload?: unknown, seen = this.#tree): void {
    const treeNumber = this.#treeNumbers.get(seen as object);
    // The next sandbox starts from the storage, which has a synced write already.
    const again: Input | undefined =
      actionId === 'state.sync' ? undefined : (next) => next.dispatch(actionId, payload);
    this.#sendEvent(guestMessage('event', actionId, payload, treeNumber), again);
  }

  back(): void {
    this.#sendEvent(guestMessage('back'), (next) => next.back());
  }

  key(event: KeyEvent): void {
    this.#sendEvent(guestMessage('key', event), (next) => next.key(event));
  }

  sceneTap(sceneId: string, hit: unknown): void {
    this.#sendEvent(guestMessage('sceneTap', sceneId, hit), (next) => next.sceneTap(sceneId, hit));
  }

  setTheme(theme: object): void {
    this.#sendEvent(guestMessage('theme', theme));
  }

  setViewport({ width, height }: Viewport): void {
    this.#sendEvent(guestMessage('viewport', { width, height }));
  }

  setVisible(visible: boolean): void {
    if (!this.alive || !(this.#clock instanceof RealClock)) return;
    this.#visible = visible;
    if (!visible) return;
    if (this.#wantsFrame) this.#channel.sendUnlessQueued({ type: 'frame' });
    this.#pacer.catchUp();
  }

  now(): number {
    return this.#clock.now();
  }

  delay(ms: number): Promise<void> {
    return this.#clock.delay(ms);
  }

  async advance(ms: number): Promise<void> {
    const clock = this.#clock;
    if (!(clock instanceof VirtualClock)) {
      throw new Error('Only a virtual clock can be advanced: start the widget with `clock: {}`.');
    }
    if (!Number.isFinite(ms) || ms < 0) {
      throw new RangeError(`Time advances by 0 or more milliseconds (got ${ms}).`);
    }
    this.#advancing = this.#advancing.then(async () => {
      const target = clock.elapsed + ms;
      await this.settled();
      while (this.alive && clock.elapsed < target) {
        this.#channel.send({ type: 'tick', until: Math.min(target, clock.nextDelay) });
        await this.settled();
      }
    });
    return this.#advancing;
  }

  flushed(): Promise<void> {
    return this.#until(() => this.#channel.drained);
  }

  async settled(): Promise<void> {
    let changes;
    do {
      await this.#until(() => this.#channel.drained && !this.#calls.busy);
      // A wait may be about to end, its promise already resolved. A round trip gives it the time.
      changes = this.#calls.changes;
      this.#channel.send({ type: 'ping' });
      await this.flushed();
    } while (this.alive && (this.#calls.busy || changes !== this.#calls.changes));
  }

  dispose(): void {
    this.#channel.close();
    this.#clock.stop();
    this.#pacer.stop();
    this.#calls.abort();
    this.#notify();
  }

  #sendEvent(message: JsonText, again?: Input): void {
    const command: Command = { type: 'event', message };
    if (again) this.#inputs.set(command, again);
    this.#channel.send(command);
  }

  #deliver(reply: Reply, handled: Command[]): void {
    const host = this.#host;
    const tell = (news: () => void) => this.alive && isolated(news);
    // A first tree is always wanted, even one that is drawn in a frame.
    const unseen = !this.#visible && this.#tree !== undefined;
    this.#wantsFrame = reply.wantsFrame;
    this.#clock.follow(unseen ? { ...reply, wantsFrame: false } : reply);
    for (const line of reply.logs) tell(() => host.log?.(line));
    for (const effect of reply.effects) tell(() => deliverEffect(effect, host, this.#calls));
    const { treePatch, treeNumber } = reply;
    if (treePatch !== undefined) {
      tell(() => this.#patchTree(treePatch, treeNumber));
      const canWait = unseen && handled.every(({ type }) => type === 'tick');
      tell(() => (canWait ? this.#pacer.showSoon() : this.#pacer.showNow()));
    }
    for (const error of reply.errors) {
      tell(() => (error.fatal ? this.#stop(error) : host.error(error)));
    }
    if (handled[0]?.type === 'load') tell(() => host.loaded?.());
  }

  #patchTree(patch: JsonText, treeNumber: number | undefined): void {
    // The worker wrote this JSON itself, from a tree that it had checked.
    this.#tree = applyPatch(this.#tree, JSON.parse(patch) as Patch);
    if (this.#tree instanceof Object) this.#treeNumbers.set(this.#tree, treeNumber);
  }

  #stop(error?: SandboxError, unanswered: Command[] = []): void {
    this.dispose();
    const inputs = unanswered.flatMap((command) => this.#inputs.get(command) ?? []);
    isolated(() => (error ? this.#host.error(error) : this.#host.restart(inputs)));
  }

  async #until(condition: () => boolean): Promise<void> {
    while (this.alive && !condition()) {
      await new Promise<void>((resolve) => this.#watchers.push(resolve));
    }
  }

  #notify(): void {
    for (const resolve of this.#watchers.splice(0)) resolve();
  }
}
