import { type Redaction, Redactor, type SecretStore } from '@fa-widget/core';

/** Each value slows all masking, so a widget that rotates its secrets has only the latest masked. */
const OWN_SECRETS_PER_GENERATION = 25;

/** Masks the host's keys, and what the widget keeps in `jsr.secrets`. */
export class Masks implements Redaction {
  #own = { values: new Set<string>(), current: new Redactor(), previous: new Redactor() };

  constructor(readonly host: SecretStore) {}

  readonly redact = (text: string): string => this.redactJson(text);

  readonly redactJson = <T>(value: T): T =>
    this.#own.previous.redactJson(this.#own.current.redactJson(this.host.redactJson(value)));

  add(value: string, owner: 'host' | 'widget'): void {
    if (owner === 'host') return this.host.mask(value);
    if (this.#own.values.has(value)) return;
    if (this.#own.values.size >= OWN_SECRETS_PER_GENERATION) {
      this.#own = { values: new Set(), current: new Redactor(), previous: this.#own.current };
    }
    this.#own.values.add(value);
    this.#own.current.add(value);
  }

  /** Masks the host's keys in a tree. A widget may draw its own secrets: the user typed them there. */
  tree(tree: unknown): unknown {
    // A store with nothing to mask hands back what it is given, and large trees are spared the walk.
    const probe = {};
    return this.host.redactJson(probe) === probe ? tree : this.#maskValues(tree);
  }

  /** Leaves keys and node types alone, and keeps the identity of all that holds no secret. */
  #maskValues(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return this.host.redactJson(value);
    let copy: object | undefined;
    for (const [key, item] of Object.entries(value as Record<string, unknown>)) {
      const masked = key === 'type' && isWord(item) ? item : this.#maskValues(item);
      if (masked !== item)
        Reflect.set(
          (copy ??= Array.isArray(value) ? [...(value as unknown[])] : { ...value }),
          key,
          masked,
        );
    }
    return copy ?? value;
  }
}

/** Short enough to be a node's type, which a weak secret such as "text" might equal. */
function isWord(value: unknown): boolean {
  return typeof value === 'string' && /^[a-z]{1,10}$/.test(value);
}
