import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Ties an element to something outside it for as long as the element is on the page. Moving the
 * element in the DOM keeps the tie, because it is only undone in the task after a removal.
 */
export class Attachment<Target extends object> implements ReactiveController {
  readonly #getTarget: () => Target | undefined;
  readonly #attach: (target: Target, signal: AbortSignal) => void;
  #onPage = false;
  #removal?: ReturnType<typeof setTimeout>;
  #current?: { target: Target; controller: AbortController };

  /** `attach` runs for each new target, and undoes its work when `signal` aborts. */
  constructor(
    host: ReactiveControllerHost,
    getTarget: () => Target | undefined,
    attach: (target: Target, signal: AbortSignal) => void,
  ) {
    this.#getTarget = getTarget;
    this.#attach = attach;
    host.addController(this);
  }

  hostConnected(): void {
    clearTimeout(this.#removal);
    this.#onPage = true;
    this.sync();
  }

  hostUpdate(): void {
    this.sync();
  }

  hostDisconnected(): void {
    this.#removal = setTimeout(() => {
      this.#onPage = false;
      this.sync();
    });
  }

  sync(): void {
    const target = (this.#onPage && this.#getTarget()) || undefined;
    const previous = this.#current;
    if (target === previous?.target) return;
    const controller = new AbortController();
    this.#current = target && { target, controller };
    previous?.controller.abort();
    if (target) this.#attach(target, controller.signal);
  }
}

/** Calls each of `stops` when `signal` aborts. */
export function onAbort(signal: AbortSignal, ...stops: (() => void)[]): void {
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
}
