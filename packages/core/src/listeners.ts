/** Subscribers to one thing. One that throws is logged, and cannot disturb the others. */
export class Listeners<Args extends unknown[] = []> {
  readonly #all = new Set<(...args: Args) => void>();

  get size(): number {
    return this.#all.size;
  }

  add(listener: (...args: Args) => void): () => void {
    const entry = (...args: Args) => listener(...args);
    this.#all.add(entry);
    return () => void this.#all.delete(entry);
  }

  notify(...args: Args): void {
    for (const listener of [...this.#all]) {
      try {
        listener(...args);
      } catch (error) {
        console.error(error);
      }
    }
  }
}
