import type { Image } from './image.ts';
import { instantiate, type Environment, type Instance } from './instantiate.ts';

/** By then, the page has drawn the widget that took the last one. */
const REFILL_MS = 100;

/** An instance that holds the image, and has run nothing. Its widget fills in `environment`. */
export interface Blank {
  instance: Instance;
  environment: Environment;
}

/** Makes blank instances, and may keep one ready so that the next widget need not wait for it. */
export class Blanks {
  #spare: { memoryBytes: number; blank: Promise<Blank | undefined> } | undefined;
  #refill: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly image: Image,
    readonly keepsSpare: boolean,
  ) {}

  async take(memoryBytes: number): Promise<Blank> {
    const spare = this.#spare?.memoryBytes === memoryBytes ? this.#spare.blank : undefined;
    this.#spare = undefined;
    clearTimeout(this.#refill);
    const blank = (await spare) ?? (await this.#make(memoryBytes));
    if (!this.keepsSpare) return blank;
    this.#refill = setTimeout(() => {
      // If there is no room for it, the widget that needs it tries again, and is told.
      this.#spare = { memoryBytes, blank: this.#make(memoryBytes).catch(() => undefined) };
    }, REFILL_MS);
    return blank;
  }

  async #make(memoryBytes: number): Promise<Blank> {
    const environment = {} as Environment;
    const instance = await instantiate(this.image.build, memoryBytes, environment);
    for (const [address, chunk] of this.image.chunks) instance.glue.HEAPU8.set(chunk, address);
    return { instance, environment };
  }
}
