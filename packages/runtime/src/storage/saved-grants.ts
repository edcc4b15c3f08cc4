import { Backoff, type Grants, type WidgetStore } from '@fa-widget/core';

interface GrantsOptions {
  store: WidgetStore;
  scope: string;
  /** The grants as they now are, after a change that may have been made in another tab. */
  onChange(grants: Grants): void;
  /** Takes each call of the store, and reports its failure. */
  track(call: Promise<void>): void;
}

/** One widget's grants in its store. What the user withdraws in one tab is withdrawn in all. */
export class SavedGrants {
  readonly #options: GrantsOptions;
  readonly #stopWatching: (() => void) | undefined;
  readonly #backoff = new Backoff(() => this.#unsaved && this.save({}));
  #known: Grants = {};
  /** The choices made here that the store has not confirmed. */
  #unsaved: Grants | undefined;
  #reads = 0;
  #disposed = false;

  constructor(options: GrantsOptions) {
    this.#options = options;
    // Word of a change can come late, or be an echo of our own, so the store is asked.
    this.#stopWatching = options.store.watchGrants?.(options.scope, () =>
      options.track(
        this.read().then((grants) => void (this.#disposed || options.onChange(grants))),
      ),
    );
  }

  async read(): Promise<Grants> {
    const [turn, unsaved] = [++this.#reads, this.#unsaved];
    const stored = await this.#options.store.readGrants(this.#options.scope);
    if (turn === this.#reads) this.#known = { ...stored, ...unsaved, ...this.#unsaved };
    else if (Object.keys(this.#known).length === 0) return stored;
    return this.#known;
  }

  save(grants: Grants): void {
    const unsaved = (this.#unsaved = { ...this.#unsaved, ...grants });
    this.#known = { ...this.#known, ...grants };
    const write = this.#options.store.writeGrants(this.#options.scope, unsaved);
    write.then(
      () => {
        if (this.#unsaved === unsaved) this.#unsaved = undefined;
        this.#backoff.reset();
      },
      () => this.#disposed || this.#backoff.failed(),
    );
    this.#options.track(write);
  }

  /** For a store that has lost its data. */
  saveAgain(): void {
    const given = Object.entries(this.#known).filter(([, names]) => names !== undefined);
    if (given.length > 0) this.save(Object.fromEntries(given));
  }

  dispose(): void {
    this.#disposed = true;
    this.#backoff.reset();
    this.#stopWatching?.();
  }
}
