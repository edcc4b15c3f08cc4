import { encodedForms } from './encoded-forms.ts';
import { isMaskable } from './maskable.ts';
import { Needle } from './needle.ts';
import { readingsOf } from './readings.ts';

const MASK = '***';

/** Masks secrets. A secret store is one. Both functions work when passed on alone. */
export interface Redaction {
  /** `text` with each known value, plain or encoded, replaced by `***`. */
  redact: (text: string) => string;
  /** A copy of JSON-like data with every string, key and number masked. */
  redactJson: <T>(value: T) => T;
}

/** Masks the values that it is given, for as long as it lives. */
export class Redactor implements Redaction {
  readonly #forms = new Map<string, Needle>();

  constructor(values: Iterable<string> = []) {
    for (const value of values) this.add(value);
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'Redactor';
  }

  add(value: string): void {
    // A value pasted with a stray space is often echoed without it.
    for (const spelling of [value, value.trim()].filter(isMaskable)) {
      for (const form of encodedForms(spelling)) this.#forms.set(form, new Needle(form));
    }
  }

  readonly redact = (text: string): string => {
    if (this.#forms.size === 0) return text;
    let masked = '';
    let position = 0;
    // Overlapping finds share one mask, so that no part of either value is left showing.
    for (const [start, end] of this.#find(text).sort(([a], [b]) => a - b)) {
      if (start >= position) masked += text.slice(position, start) + MASK;
      position = Math.max(position, end);
    }
    return masked + text.slice(position);
  };

  readonly redactJson = <T>(value: T): T =>
    this.#forms.size === 0 ? value : (this.#redactValue(value) as T);

  #find(original: string): [number, number][] {
    const spans: [number, number][] = [];
    for (const reading of readingsOf(original)) {
      for (const form of this.#forms.values()) {
        for (const span of form.spansIn(reading.text)) spans.push(reading.locate(...span));
      }
    }
    return spans;
  }

  #redactValue(value: unknown): unknown {
    if (typeof value === 'string') return this.redact(value);
    if (typeof value === 'number') {
      const masked = this.redact(String(value));
      return masked === String(value) ? value : masked;
    }
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
    if (Array.isArray(value)) return value.map((item) => this.#redactValue(item));
    if ('toJSON' in value && typeof value.toJSON === 'function') {
      return this.#redactValue((value as { toJSON(): unknown }).toJSON());
    }
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.redact(key), this.#redactValue(item)]),
    );
  }
}
