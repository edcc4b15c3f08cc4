import { type SecretGrant, ToolError, unguessableId } from '@fa-widget/core';

const LIFETIME_MINUTES = 10;

/** One request for a secret. It outlives its tool call, which many clients end after a minute. */
export class Ask {
  readonly id = unguessableId();
  /** Resolves `undefined` if the time runs out. */
  readonly outcome: Promise<SecretGrant | null | undefined>;
  /** Its page can still be used. */
  isOpen = true;
  grant: SecretGrant | null | undefined;
  #resolve!: (grant: SecretGrant | null | undefined) => void;

  constructor(
    readonly user: string,
    readonly name: string,
    readonly reason: string,
  ) {
    this.outcome = new Promise((resolve) => (this.#resolve = resolve));
  }

  /** Only the first answer counts. */
  answer(grant: SecretGrant | null | undefined): void {
    this.isOpen = false;
    this.grant ??= grant;
    this.#resolve(grant);
  }
}

/** The requests whose outcome the model has not had yet: one for each user and name. */
export class OpenAsks {
  readonly #asks = new Map<string, Ask>();

  byId(id: string): Ask | undefined {
    return this.#asks.get(id);
  }

  find(user: string, name: string): Ask | undefined {
    return [...this.#asks.values()].find((ask) => ask.user === user && ask.name === name);
  }

  /** Joins the request that is still open or was granted unheard, or else makes one. */
  open(user: string, name: string, reason: string): Ask {
    const earlier = this.find(user, name);
    if (earlier && earlier.grant !== null) return earlier;
    if (earlier) this.#asks.delete(earlier.id);
    const ask = new Ask(user, name, reason);
    this.#asks.set(ask.id, ask);
    const timer = setTimeout(() => {
      this.#asks.delete(ask.id);
      ask.answer(undefined);
    }, LIFETIME_MINUTES * 60_000);
    // A number in runtimes other than Node.
    timer.unref?.();
    return ask;
  }

  /** Waits for the outcome. It stays for a later call if this one has been given up. */
  async take(user: string, name: string, signal: AbortSignal): Promise<SecretGrant | null> {
    const ask = this.find(user, name);
    const outcome = await ask?.outcome;
    if (!ask || outcome === undefined) {
      throw new ToolError(
        `The page for ${name} was not answered within ${LIFETIME_MINUTES} minutes, and is closed. Ask the user before you request it again.`,
      );
    }
    if (!signal.aborted) this.#asks.delete(ask.id);
    return outcome;
  }
}
