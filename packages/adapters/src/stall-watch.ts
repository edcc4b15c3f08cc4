/** Gives up on a model that has sent nothing for `ms`, or whose run is stopped. */
export class StallWatch {
  /** Pass it to the request. */
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  readonly #ms: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ms: number, stopped: AbortSignal) {
    this.#ms = ms;
    this.signal = AbortSignal.any([stopped, this.#controller.signal]);
  }

  /** Settles as `work` does, or rejects once the signal aborts, even if `work` ignores it. */
  async wait<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this;
    let giveUp = () => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        giveUp = () => reject(signal.reason as Error);
        signal.addEventListener('abort', giveUp);
        if (signal.aborted) giveUp();
        this.#start();
        work.then(resolve, reject);
      });
    } finally {
      signal.removeEventListener('abort', giveUp);
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  /** The model has sent something, so a wait begins anew. */
  feed(): void {
    if (this.#timer !== undefined) this.#start();
  }

  #start(): void {
    clearTimeout(this.#timer);
    const problem = `The model sent nothing for ${this.#ms / 1000} s.`;
    // A longer delay overflows, and the timer would fire at once.
    const delay = Math.min(this.#ms, 2 ** 31 - 1);
    this.#timer = setTimeout(() => this.#controller.abort(new Error(problem)), delay);
  }
}
