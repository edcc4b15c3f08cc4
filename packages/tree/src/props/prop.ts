export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export type Fields = Record<string, Prop<unknown>>;
export type Values<F extends Fields> = { [K in keyof F]: F[K]['fallback'] };

/** Props that Fa does not read, each with what to do instead. */
export type Ignored = Record<string, string>;

/** What a value looks like. Diagnostics, author types and the reference are derived from it. */
export type Kind =
  | { is: 'number' | 'strictNumber' | 'boolean' | 'looseBoolean' | 'string' | 'text' | 'object' }
  | { is: 'color' | 'insets' | 'radius' | 'icon' | 'event' | 'node' }
  | { is: 'choice'; options: readonly string[] }
  | { is: 'list'; item: Prop<unknown> }
  | { is: 'shape'; fields: Fields; ignored: Ignored }
  | { is: 'either'; options: readonly Prop<unknown>[] };

/** One prop of a node, or one field of an object inside it. Every modifier returns a copy. */
export class Prop<T> {
  /** Further names that Fa reads when the prop's own is absent, in order. */
  readonly alternatives: readonly string[] = [];
  /** Names that are accepted here but that Fa would not resolve. */
  readonly aliases: readonly string[] = [];
  readonly description: string = '';
  /** The default as an author would write it. */
  readonly writtenDefault: unknown;

  constructor(
    readonly kind: Kind,
    /** Gives `undefined` for a value that cannot be used. Never throws. */
    readonly read: (value: unknown) => T | undefined,
    readonly fallback: T,
  ) {}

  default(written: unknown): Prop<Exclude<T, undefined>> {
    return this.#with({ writtenDefault: written, fallback: this.read(written) });
  }

  or(...alternatives: string[]): Prop<T> {
    return this.#with({ alternatives });
  }

  alias(...aliases: string[]): Prop<T> {
    return this.#with({ aliases: [...this.aliases, ...aliases] });
  }

  doc(description: string): Prop<T> {
    return this.#with({ description });
  }

  /** Converts what was read; `undefined` rejects it. Call it before `default`. */
  map<U>(convert: (value: Exclude<T, undefined>) => U | undefined): Prop<U | undefined> {
    const read = (written: unknown) => {
      const value = this.read(written);
      return value === undefined ? undefined : convert(value as Exclude<T, undefined>);
    };
    return this.#with({ read, fallback: undefined });
  }

  #with<U>(changes: object): Prop<U> {
    return Object.assign(new Prop(this.kind, this.read, this.fallback), this, changes) as Prop<U>;
  }
}

export const prop = <T>(kind: Kind, read: (value: unknown) => T | undefined) =>
  new Prop<T | undefined>(kind, read, undefined);

/** Every name under which a field is found, strongest first. */
export const namesOf = (key: string, field: Prop<unknown>) => [
  key,
  ...field.alternatives,
  ...field.aliases,
];
