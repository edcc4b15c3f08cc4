/** How long the keys must have rested for the user to count as no longer typing. */
const PAUSE_MS = 1_500;

/** Knows whether the user is in the middle of typing, anywhere on the page. */
export class TypingPause {
  readonly #waiting = new Set<() => void>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(signal: AbortSignal) {
    const options = { capture: true, signal };
    window.addEventListener('input', this.#onInput, options);
    // Whoever sends their text, or turns to something else, has finished.
    window.addEventListener('click', this.#end, options);
    window.addEventListener('keydown', this.#onKey, options);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** Calls `then` at the next pause, which may be now, unless `signal` aborts first. */
  wait(then: () => void, signal: AbortSignal): void {
    if (this.#timer === undefined) return then();
    this.#waiting.add(then);
    signal.addEventListener('abort', () => this.#waiting.delete(then));
  }

  readonly #onInput = (event: Event) => {
    // A switch or a slider has no type of input.
    if (!(event as InputEvent).inputType) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#end, PAUSE_MS);
  };

  readonly #onKey = ({ key, shiftKey, isComposing }: KeyboardEvent) => {
    if (key === 'Enter' && !shiftKey && !isComposing) this.#end();
  };

  readonly #end = () => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    // In a later task, so that the key or the click first does what it was meant for.
    if (this.#waiting.size > 0) setTimeout(this.#release);
  };

  readonly #release = () => {
    if (this.#timer !== undefined) return;
    for (const then of this.#waiting) then();
    this.#waiting.clear();
  };
}
