/** How long a height must last to be saved. */
const REST_MS = 500;

/** Saves a tile's height once it has come to rest. */
export class HeightSaver {
  readonly #save: (height: number) => void;
  #maySave: boolean;
  #restMs = REST_MS;
  #timer?: ReturnType<typeof setTimeout>;

  /** @param isReplayed Then nothing is saved before a touch, since reading a chat must not write to it. */
  constructor(isReplayed: boolean, save: (height: number) => void) {
    this.#maySave = !isReplayed;
    this.#save = save;
  }

  touch(): void {
    this.#maySave = true;
    this.#restMs = REST_MS;
  }

  follow(height: number): void {
    this.stop();
    if (!this.#maySave) return;
    this.#timer = setTimeout(() => {
      // A widget that keeps changing its height by itself is saved ever more rarely.
      this.#restMs *= 2;
      this.#save(height);
    }, this.#restMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
