import type { HostCall } from '@fa-widget/sandbox';
import type { Awaitable, CallContext } from '../backends/index.ts';
import type { Call, Caller } from '../services/caller.ts';
import { Refusal } from '../services/refusal.ts';
import { afterRealTime, type Clock } from './clock.ts';
import type { CallMock } from './types.ts';

/** One service call, which ends when it is answered, runs out of time or loses its widget. */
export class PendingCall implements Call {
  readonly context: CallContext;
  readonly #controller = new AbortController();
  #limit!: { ms: number; endsAt: number; refusal: Refusal };
  #cancelTimer: (() => void) | undefined;
  #clockWaits = 0;
  #untimed = false;
  readonly #request: HostCall;
  readonly #clock: Clock;

  constructor(
    request: HostCall,
    readonly caller: Caller,
    clock: Clock,
    readonly mock?: CallMock,
  ) {
    this.#request = request;
    this.#clock = clock;
    const { signal } = this.#controller;
    this.context = {
      widget: { id: caller.id, title: caller.title },
      signal,
      get timeZone() {
        return clock.timeZone;
      },
      now: clock.now,
      delay: (ms) => this.wait(ms, signal).then(() => signal.throwIfAborted()),
    };
  }

  async run(work: () => unknown): Promise<unknown> {
    const { signal } = this.#controller;
    const stop = () =>
      this.#controller.abort(
        new Refusal('bridge-backend-failed', 'the widget stopped before the call was answered'),
      );
    const { callMs } = this.caller.limits;
    this.limitTime(
      callMs,
      new Refusal(
        'bridge-timed-out',
        `the host gave no answer within ${callMs / 1000} s (limit: callMs)`,
      ),
    );
    this.#request.signal.addEventListener('abort', stop);
    try {
      // A backend that ignores the signal cannot leave the call unsettled.
      const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
      return await Promise.race([aborted.then(() => signal.throwIfAborted()), work()]);
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      this.#stopTimer();
      this.#request.signal.removeEventListener('abort', stop);
    }
  }

  progress(text: string): void {
    if (!this.context.signal.aborted) this.#request.progress(text);
  }

  limitTime(ms: number, refusal: Refusal): void {
    this.#stopTimer();
    this.#untimed = false;
    this.#limit = { ms, endsAt: this.#clock.now() + ms, refusal };
    // Real time counts on a virtual clock too, or a backend that hangs would hang the run.
    this.#cancelTimer = afterRealTime(ms, () => {
      if (!(this.#clock.virtual && this.#clockWaits > 0)) this.#controller.abort(refusal);
    });
  }

  async waitForUser<T>(answer: Awaitable<T>): Promise<T> {
    this.#stopTimer();
    const given = await this.#request.waitFor(Promise.resolve(answer));
    this.context.signal.throwIfAborted();
    this.limitTime(this.#limit.ms, this.#limit.refusal);
    return given;
  }

  async wait(ms: number, until: AbortSignal): Promise<void> {
    if (!(ms > 0) || until.aborted) return;
    const left = this.#limit.endsAt - this.#clock.now();
    const outlasts = this.#clock.virtual && ms > left;
    this.#clockWaits++;
    const waited = new Promise<void>((resolve) => {
      const expire = () => this.#untimed || this.#controller.abort(this.#limit.refusal);
      const timers = [
        this.#clock.after(ms, end),
        outlasts && this.#clock.after(Math.max(0, left), expire),
      ];
      function end() {
        for (const cancel of timers) if (cancel) cancel();
        until.removeEventListener('abort', end);
        resolve();
      }
      until.addEventListener('abort', end);
    });
    await this.#request.waitFor(waited);
    this.#clockWaits--;
  }

  #stopTimer(): void {
    this.#cancelTimer?.();
    this.#untimed = true;
  }
}
