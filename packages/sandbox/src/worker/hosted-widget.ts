import type { SandboxError } from '../errors.ts';
import { guestMessage } from '../guest-protocol.ts';
import {
  FRAME_MS,
  type Command,
  type Reply,
  type GuestSetup,
  type JsonText,
} from '../worker-protocol.ts';
import { CallQueue } from './call-queue.ts';
import { checkTree } from './check-tree.ts';
import { guestError } from './guest-error.ts';
import { LimitPassed } from './limit-passed.ts';
import { EffectBuffer } from './effect-buffer.ts';
import type { Blanks } from './quickjs/blanks.ts';
import { Guest, type GuestHooks } from './quickjs/guest.ts';
import { createServices } from './services.ts';
import { Timers } from './timers.ts';
import { Turns, type Pulse } from './turns.ts';
import { WidgetClock } from './widget-clock.ts';
import { FILE_NAME, widgetScript } from './widget-script.ts';

/** After this long, a request begins no further turn, and the other widgets get theirs. */
const SLICE_MS = 25;
const TOP_LEVEL_RETURN = 'SyntaxError: return not in a function';

/** The worker's side of one widget: it turns commands into turns of the guest. */
export class HostedWidget {
  readonly #setup: GuestSetup;
  readonly #effects: EffectBuffer;
  readonly #timers: Timers;
  readonly #calls: CallQueue;
  readonly #clock: WidgetClock;
  readonly #turns: Turns;
  #guest!: Guest;
  #fatal: SandboxError | undefined;
  #stored: Map<string, unknown> | undefined;
  #watchesTurns = false;
  #sliceEnd = 0;
  #lastFrame = 0;

  static async create(blanks: Blanks, setup: GuestSetup, pulse: Pulse): Promise<HostedWidget> {
    const widget = new HostedWidget(setup, pulse);
    widget.#guest = await Guest.create(blanks, setup.limits, widget.#hooks());
    return widget;
  }

  private constructor(setup: GuestSetup, pulse: Pulse) {
    this.#setup = setup;
    this.#effects = new EffectBuffer(setup.limits.outputBytes);
    this.#timers = new Timers(setup.limits.timers);
    this.#calls = new CallQueue(setup.limits, (call) => {
      if (!setup.inert) this.#effects.add(call);
    });
    this.#clock = new WidgetClock(setup.virtualClock);
    this.#turns = new Turns(setup, () => this.#guest.trace(), pulse);
  }

  handle(commands: Command[]): Reply {
    this.#sliceEnd = performance.now() + SLICE_MS;
    let done = 0;
    for (const command of commands) {
      this.#carryOut(command);
      done++;
      if (this.#shouldReply) break;
    }
    if (this.#fatal) this.#effects.error(this.#fatal);
    const running = !this.#setup.inert;
    return {
      ...this.#effects.take(),
      done,
      elapsed: this.#clock.elapsed,
      nextTimer: running ? this.#timers.next?.due : undefined,
      wantsFrame: running && this.#timers.frames.size > 0,
    };
  }

  get #shouldReply(): boolean {
    return !!this.#fatal || this.#effects.filling || performance.now() > this.#sliceEnd;
  }

  #carryOut(command: Command): void {
    if (command.type === 'event') this.#calls.renew(this.#clock.elapsed);
    if (command.type === 'answer') this.#turn(() => this.#answer(command.message));
    else if ('message' in command) this.#turn(() => this.#guest.tell(command.message));
    else if (command.type === 'storage') this.#turn(() => this.#openStorage(command.stored));
    else if (command.type === 'load') this.#turn(() => this.#load());
    else if (command.type === 'tick') this.#tick(command.until ?? this.#clock.elapsed);
    else if (command.type === 'frame') this.#frame();
  }

  #turn(enter: () => void): void {
    const stopped = this.#turns.run(() => {
      enter();
      this.#guest.drain();
      if (!this.#watchesTurns) return;
      this.#guest.tell(guestMessage('turnEnded'));
      this.#guest.drain();
    });
    this.#fatal ??= stopped;
  }

  #answer(message: JsonText): void {
    this.#calls.close();
    this.#guest.tell(message);
  }

  #openStorage(stored: JsonText): void {
    this.#stored = new Map(Object.entries(JSON.parse(stored) as object));
    this.#guest.tell(guestMessage('storageOpened'));
  }

  #load(): void {
    const { source, instanceId, theme, locale, seed, target, plainBack } = this.#setup;
    this.#guest.tell(guestMessage('start', { instanceId, theme, locale, seed, target, plainBack }));
    const mayAwait = target === 'web' && /\bawait\b/.test(source);
    const unparsed = this.#runSource(mayAwait);
    // What runs on `fa` runs on `web`, and there `await` may be a variable's name.
    if (unparsed && (!mayAwait || this.#runSource(false))) this.#fatal = unparsed;
  }

  /** Returns the syntax error, if that kept the source from running. */
  #runSource(mayAwait: boolean, inFunction = false): SandboxError | undefined {
    const script = widgetScript(this.#setup.source, { inFunction, mayAwait });
    this.#guest.load(script, FILE_NAME, mayAwait);
    const error = this.#fatal;
    if (error?.code !== 'boot-syntax') return undefined;
    this.#fatal = undefined;
    return error.message === TOP_LEVEL_RETURN && !inFunction
      ? this.#runSource(mayAwait, true)
      : error;
  }

  #tick(until: number): void {
    const clock = this.#clock;
    while (!this.#setup.inert) {
      const timer = this.#timers.next;
      const frameDue = this.#virtualFrameDue;
      const due = Math.min(timer?.due ?? Infinity, frameDue);
      if (due > until) break;
      clock.moveTo(due);
      if (timer?.due === due) {
        const message = guestMessage('timer', timer.id, !timer.period, clock.elapsed);
        this.#timers.fire(timer, clock.elapsed, () => this.#turn(() => this.#guest.tell(message)));
      } else this.#frame();
      // A call is answered at the virtual moment it was made, before the clock goes on.
      if (this.#shouldReply || this.#effects.hasCall) return;
    }
    clock.moveTo(until);
    this.#lastFrame = Math.floor(until / FRAME_MS) * FRAME_MS;
  }

  /** The first beat that is neither past nor drawn. On the real clock the page calls the frames. */
  get #virtualFrameDue(): number {
    if (!this.#clock.virtual || this.#timers.frames.size === 0) return Infinity;
    const beat = Math.ceil(this.#clock.elapsed / FRAME_MS) * FRAME_MS;
    return Math.max(beat, this.#lastFrame + FRAME_MS);
  }

  #frame(): void {
    const { frames } = this.#timers;
    const { elapsed } = this.#clock;
    this.#lastFrame = elapsed;
    this.#turn(() => {
      for (const id of [...frames]) {
        if (frames.delete(id)) this.#guest.tell(guestMessage('timer', id, true, elapsed));
        this.#guest.drain();
      }
    });
  }

  #hooks(): GuestHooks {
    const setup = this.#setup;
    const effects = this.#effects;
    const turns = this.#turns;
    const clock = this.#clock;
    const showTree = (tree: unknown) => {
      checkTree(tree, setup.limits);
      effects.show(tree);
      turns.rendering = false;
    };
    const services = createServices({
      setup,
      effects,
      clock,
      showTree,
      timers: this.#timers,
      calls: this.#calls,
      read: (key) => this.#stored?.get(key) ?? null,
      watchTurns: () => void (this.#watchesTurns = true),
      error: (code, message, stack) => {
        const error = guestError(code, message, stack);
        if (error.fatal) this.#fatal = error;
        else effects.error(error);
      },
    }) as unknown as Record<string, (...args: unknown[]) => unknown>;
    // The binary form ignores an inherited toJSON, so a source that may have one goes without it.
    const mayHaveToJson = setup.source.includes('toJSON');
    const locating = <T>(run: () => T): T => {
      try {
        return run();
      } catch (error) {
        throw turns.located(error);
      }
    };
    return {
      now() {
        clock.hasBeenRead = true;
        return clock.now();
      },
      zoneOffset: (time) => clock.zoneOffset(time),
      poll: () => turns.checkTime(),
      pollInside: () => turns.checkBuiltIn(),
      outOfMemory() {
        throw turns.located(new LimitPassed('memoryBytes'));
      },
      serve: (name, args) => locating(() => services[name]!(...args)),
      offerTree(read) {
        turns.rendering = true;
        const tree = mayHaveToJson ? undefined : read();
        if (tree) locating(() => showTree(tree.value));
        return tree !== undefined;
      },
    };
  }
}
