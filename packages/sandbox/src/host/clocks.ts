import { FRAME_MS, type Command, type Schedule } from '../worker-protocol.ts';
import { after, type Cancel } from './after.ts';

/** Decides when the worker is told to fire a widget's timers. */
export interface Clock {
  now(): number;
  delay(ms: number): Promise<void>;
  /** Takes in what the widget is waiting for, after each reply. */
  follow(schedule: Schedule): void;
  stop(): void;
}

/** Queues a command, unless one of its type is queued already. */
type Wake = (command: Command) => void;

function onNextFrame(run: () => void): Cancel {
  if (typeof requestAnimationFrame !== 'function') return after(FRAME_MS, run);
  const frame = requestAnimationFrame(run);
  return () => cancelAnimationFrame(frame);
}

export class RealClock implements Clock {
  readonly #wake: Wake;
  readonly #delays = new Set<Cancel>();
  #timer: { due: number; cancel: Cancel } | undefined;
  #cancelFrame: Cancel | undefined;
  #stopped = false;

  constructor(wake: Wake) {
    this.#wake = wake;
  }

  now(): number {
    return Date.now();
  }

  delay(ms: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.#stopped) return;
      const cancel = after(ms, () => {
        this.#delays.delete(cancel);
        resolve();
      });
      this.#delays.add(cancel);
    });
  }

  follow({ elapsed, nextTimer, wantsFrame }: Schedule): void {
    if (nextTimer !== this.#timer?.due) {
      this.#timer?.cancel();
      this.#timer = nextTimer === undefined ? undefined : this.#tickAt(nextTimer, elapsed);
    }
    if (!wantsFrame) return;
    this.#cancelFrame ??= onNextFrame(() => {
      this.#cancelFrame = undefined;
      this.#wake({ type: 'frame' });
    });
  }

  stop(): void {
    this.#stopped = true;
    this.#timer?.cancel();
    this.#cancelFrame?.();
    for (const cancel of this.#delays) cancel();
  }

  #tickAt(due: number, elapsed: number) {
    const cancel = after(due - elapsed, () => {
      this.#timer = undefined;
      this.#wake({ type: 'tick' });
    });
    return { due, cancel };
  }
}

export class VirtualClock implements Clock {
  /** Milliseconds since the start. The worker moves it, as it fires timers. */
  elapsed = 0;
  readonly #startTime: number;
  readonly #wake: Wake;
  #delays: { due: number; resolve: () => void }[] = [];

  constructor(startTime: number, wake: Wake) {
    this.#startTime = startTime;
    this.#wake = wake;
  }

  /** The first moment at which a `delay` ends. */
  get nextDelay(): number {
    return Math.min(...this.#delays.map(({ due }) => due));
  }

  now(): number {
    return Math.floor(this.#startTime + this.elapsed);
  }

  delay(ms: number): Promise<void> {
    if (!(ms > 0)) return Promise.resolve();
    return new Promise((resolve) => this.#delays.push({ due: this.elapsed + ms, resolve }));
  }

  follow({ elapsed, nextTimer }: Schedule): void {
    this.elapsed = elapsed;
    for (const { due, resolve } of this.#delays) if (due <= elapsed) resolve();
    this.#delays = this.#delays.filter(({ due }) => due > elapsed);
    if (nextTimer !== undefined && nextTimer <= elapsed) this.#wake({ type: 'tick' });
  }

  stop(): void {
    this.#delays = [];
  }
}
