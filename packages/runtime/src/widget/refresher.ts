import type { Clock } from './clock.ts';

/** Refreshes a launcher tile at its interval. Out of view it waits, and then refreshes once. */
export class Refresher {
  readonly #refresh: () => void;
  #visible = true;
  #missed = false;
  #cancel: (() => void) | undefined;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  start(clock: Clock, seconds: number): void {
    this.#cancel = clock.after(seconds * 1000, () => {
      this.start(clock, seconds);
      this.#missed = true;
      this.#catchUp();
    });
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    this.#catchUp();
  }

  stop(): void {
    this.#cancel?.();
  }

  #catchUp(): void {
    if (!this.#missed || !this.#visible) return;
    this.#missed = false;
    this.#refresh();
  }
}
