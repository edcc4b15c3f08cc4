/**
 * Some providers number each reply's calls from `call_0`, while a chat, a tile and the next request
 * all take an id to mean one call. This renames one reply's calls where they repeat.
 */
export class CallIds {
  readonly #taken: Set<string | undefined>;
  readonly #latest = new Map<string, string>();
  /** The calls whose arguments are still arriving, oldest first. */
  readonly #streaming = new Map<string, string[]>();

  constructor(earlier: Iterable<string | undefined>) {
    this.#taken = new Set(earlier);
  }

  /** For a call whose arguments begin to stream. */
  begun(id: string): string {
    const unique = this.#allot(id);
    this.#streaming.set(id, [...(this.#streaming.get(id) ?? []), unique]);
    return unique;
  }

  /** For a call that is whole, whether or not it streamed. */
  whole(id: string): string {
    return this.#streaming.get(id)?.shift() ?? this.#allot(id);
  }

  /** For whatever else names a call. */
  latest(id: string): string {
    return this.#latest.get(id) ?? id;
  }

  #allot(id: string): string {
    let unique = id;
    for (let count = 2; this.#taken.has(unique); count++) unique = `${id}_${count}`;
    this.#taken.add(unique);
    this.#latest.set(id, unique);
    return unique;
  }
}
