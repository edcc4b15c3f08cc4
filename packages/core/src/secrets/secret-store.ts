import { Listeners } from '../listeners.ts';
import { messageOf } from '../text.ts';
import { Redactor, type Redaction } from './redactor.ts';
import { SECRET_LIST_HEADING, SECRET_NAME_PATTERN, SECRET_NAME_RULE } from './secret-name.ts';
import { secretValue } from './secret-value.ts';

/** Where secrets are kept beyond this page or process: a keychain, a vault, your own endpoint. */
export interface SecretBacking {
  load?(): Promise<Record<string, string>> | Record<string, string>;
  /** Resolve `false` if the value was taken but will not outlive the session. */
  save(name: string, value: string): Promise<boolean | void> | boolean | void;
  delete?(name: string): Promise<void> | void;
  /**
   * For a backing that keeps its values from this page: `text` with them masked. Each message waits
   * for it, so that a secret which was saved before a reload is neither stored nor sent as text.
   */
  redact?(text: string): Promise<string>;
  /** For such a backing too: the names that it holds, so that a prompt can say what it replaces. */
  names?(): Promise<string[]>;
  /** Set when the tools read the value from the backing: a failed save is then an error. */
  required?: boolean;
}

export interface SecretStoreOptions {
  /** Secrets that are known already. Saved ones win over these. */
  initial?: Record<string, string | undefined>;
  backing?: SecretBacking;
}

/** Holds secrets by name, and masks every value that it has ever held. */
export class SecretStore implements Redaction {
  /** Resolves once the backing's secrets are loaded, or `loadError` says why they are not. */
  readonly ready: Promise<void>;
  loadError: string | undefined;
  readonly #values = new Map<string, string>();
  readonly #redactor = new Redactor();
  readonly #listeners = new Listeners();
  readonly #backing: SecretBacking | undefined;
  /** The names set or deleted here, which a slow load must not put back. */
  readonly #changed = new Set<string>();
  #loading = false;

  readonly redact = (text: string): string => this.#redactor.redact(text);
  readonly redactJson = <T>(value: T): T => this.#redactor.redactJson(value);

  constructor({ initial = {}, backing }: SecretStoreOptions = {}) {
    this.#backing = backing;
    this.#adopt(initial);
    this.ready = this.#load();
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'SecretStore';
  }

  /** Whether `redact` knows every saved value. If it does not, `screen` does. */
  get knowsAll(): boolean {
    return !this.#loading && !this.#backing?.redact;
  }

  /** Like `redact`, but also masks the values that are still loading or that only the backing has. */
  async screen(text: string): Promise<string> {
    await this.ready;
    const masked = this.redact(text);
    return this.#backing?.redact?.(masked) ?? masked;
  }

  /** The names, sorted. */
  names(): string[] {
    return [...this.#values.keys()].sort();
  }

  /** The names that only the backing holds. It resolves none if the backing does not tell. */
  async namesElsewhere(): Promise<string[]> {
    const names = await this.#backing?.names?.().catch(() => undefined);
    return names?.filter((name) => !this.#values.has(name)) ?? [];
  }

  get(name: string): string | undefined {
    return this.#values.get(name);
  }

  /** The secrets as environment variables, for the tools that need them. */
  env(): Record<string, string> {
    return Object.fromEntries(this.#values);
  }

  /** The line for the system prompt that names the secrets. Empty when there are none. */
  systemPrompt(): string {
    const names = this.names();
    return names.length > 0 ? `${SECRET_LIST_HEADING}: ${names.join(', ')}` : '';
  }

  /**
   * Stores a secret, replacing that name. A value of one line is trimmed, and one of several is kept
   * exactly. If the backing fails, it lasts for this session.
   */
  async set(
    name: string,
    entered: string,
    { persist = true } = {},
  ): Promise<{ persisted: boolean }> {
    // The name is not quoted, in case the two arguments were swapped.
    if (!SECRET_NAME_PATTERN.test(name)) throw new Error(SECRET_NAME_RULE);
    const value = entered && secretValue(entered);
    if (!value) throw new Error(`The value of ${name} must not be empty.`);
    this.mask(value);
    const backing = persist || this.#backing?.required ? this.#backing : undefined;
    if (!backing?.required) this.#change(name, value);
    try {
      const persisted = !!backing && (await backing.save(name, value)) !== false;
      if (backing?.required) this.#change(name, value);
      return { persisted };
    } catch (error) {
      if (!backing?.required) return { persisted: false };
      // eslint-disable-next-line preserve-caught-error -- the cause may quote the value
      throw new Error(`${name} could not be stored: ${this.redact(messageOf(error))}`);
    }
  }

  /** Revokes a secret at once. Its value stays masked. */
  async delete(name: string): Promise<void> {
    this.#change(name, undefined);
    await this.#backing?.delete?.(name);
  }

  /** Masks a value that has no name here, such as one that a widget was given elsewhere. */
  mask(value: string): void {
    this.#redactor.add(value);
  }

  /** Calls `listener` when a secret is set or deleted. Returns the way to stop. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  #change(name: string, value: string | undefined): void {
    this.#changed.add(name);
    if (value === undefined) this.#values.delete(name);
    else this.#values.set(name, value);
    this.#listeners.notify();
  }

  #adopt(secrets: Record<string, string | undefined>): void {
    for (const [name, value] of Object.entries(secrets)) {
      if (!value) continue;
      this.mask(value);
      if (!this.#changed.has(name)) this.#values.set(name, value);
    }
  }

  async #load(): Promise<void> {
    if (!this.#backing?.load) return;
    this.#loading = true;
    try {
      this.#adopt(await this.#backing.load());
    } catch (error) {
      this.loadError = this.redact(messageOf(error));
    }
    this.#loading = false;
    this.#listeners.notify();
  }
}

/** A store for secrets. They stay in memory unless it is given a `backing`. */
export const createSecretStore = (options?: SecretStoreOptions): SecretStore =>
  new SecretStore(options);
