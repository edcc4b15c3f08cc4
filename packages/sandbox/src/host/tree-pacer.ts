import { after, type Cancel } from './after.ts';

const HIDDEN_BEAT_MS = 1000;

/** Holds back the trees that nobody sees, so that a hidden clock does not keep the page drawing. */
export class TreePacer {
  readonly #show: () => void;
  #cancel: Cancel | undefined;

  /** @param show Hands the host the latest tree. */
  constructor(show: () => void) {
    this.#show = show;
  }

  showNow(): void {
    this.stop();
    this.#show();
  }

  /** It is still shown in the end, since the agent may read a widget that is out of view. */
  showSoon(): void {
    this.#cancel ??= after(HIDDEN_BEAT_MS, () => this.showNow());
  }

  catchUp(): void {
    if (this.#cancel) this.showNow();
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
