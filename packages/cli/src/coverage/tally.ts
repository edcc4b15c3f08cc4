/** Which of some things have been used. Those that differ only in their numbers are one, as a list's rows are. */
export class Tally {
  readonly #names = new Map<string, string>();
  readonly #used = new Set<string>();

  see(name: string): void {
    if (!this.#names.has(kindOf(name))) this.#names.set(kindOf(name), name);
  }

  use(name: string): void {
    this.#used.add(kindOf(name));
  }

  summary(): { total: number; unused: string[] } {
    const unused = [...this.#names].filter(([kind]) => !this.#used.has(kind));
    return { total: this.#names.size, unused: unused.map(([, name]) => name) };
  }
}

/** A key of a keypad is known by its number alone. */
const kindOf = (name: string) => (/"\d"$/.test(name) ? name : name.replace(/\d+/g, '#'));
