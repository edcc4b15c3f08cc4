import { type Redaction, Redactor, type SecretStore } from '@fa-widget/core';

/** Each value slows all masking, so a widget that rotates its secrets has only the latest masked. */
const OWN_SECRETS_PER_GENERATION = 25;
const LONGEST_WORD = 10;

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

  /** Keeps the identity of all that holds no secret. */
  #maskValues(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return this.host.redactJson(value);
    const isList = Array.isArray(value);
    let changed = false;
    const entries = Object.entries(value as Record<string, unknown>).map(([key, item]) => {
      const name = isList ? key : this.#maskName(key);
      const masked =
        key === 'type' && typeof item === 'string' ? this.#maskName(item) : this.#maskValues(item);
      changed ||= name !== key || masked !== item;
      return [name, masked] as const;
    });
    if (!changed) return value;
    return isList ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  /** A weak secret such as "text" may be part of a prop's or a type's name, which must stay. */
  #maskName(name: string): string {
    const masked = this.host.redact(name);
    if (masked === name) return name;
    const hidden = name.length - masked.replaceAll('*', '').length;
    return hidden <= LONGEST_WORD && /^[a-z]+$/i.test(name) ? name : masked;
  }
}
