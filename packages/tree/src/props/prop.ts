import type { Target } from '@fa-widget/core/target';

/** An object as a widget wrote it, whose values are yet to be checked. */
export type WrittenObject = Record<string, unknown>;

export const isObject = (value: unknown): value is WrittenObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export type Fields = Record<string, Prop<unknown>>;
export type Values<F extends Fields> = { [K in keyof F]: F[K]['fallback'] };

/** Props that are not read, each with what to do instead. */
export type Ignored = Record<string, string>;

/** What a value looks like. Diagnostics, author types and the reference are derived from it. */
export type Kind =
  | { is: 'number' | 'strictNumber' | 'boolean' | 'looseBoolean' | 'string' | 'text' | 'object' }
  | { is: 'color' | 'insets' | 'radius' | 'icon' | 'event' | 'node' | 'json' }
  | { is: 'choice'; options: readonly string[] }
  | { is: 'list'; item: Prop<unknown> }
  | { is: 'shape'; fields: Fields; ignored: Ignored }
  | { is: 'either'; options: readonly Prop<unknown>[] };

/** Gives `undefined` for a value that cannot be used. Never throws. */
type Reader<T> = (value: unknown) => T | undefined;

const copy = <U>(original: Prop<unknown>, changes: object) =>
  Object.assign(Object.create(Prop.prototype) as Prop<U>, original, changes);

/** A copy that is changed alike on both targets. */
const changed = <U, T>(original: Prop<T>, change: (prop: Prop<T>) => object): Prop<U> =>
  copy(original, { ...change(original), web: original.web && changed(original.web, change) });

/** One prop of a node, or one field of an object inside it. Every modifier returns a copy. */
export class Prop<T> {
  /** Further names that Fa reads when the prop's own is absent, in order. */
  readonly alternatives: readonly string[] = [];
  /** Names that are accepted here but that Fa would not resolve. */
  readonly aliases: readonly string[] = [];
  readonly description: string = '';
  /** The default as an author would write it. */
  readonly writtenDefault: unknown;
  readonly isWebOnly: boolean = false;
  /** What takes its place on the `web` target, if anything does. */
  readonly web: Prop<T> | undefined;

  constructor(
    readonly kind: Kind,
    readonly read: Reader<T>,
    readonly fallback: T,
  ) {}

  default(written: unknown): Prop<Exclude<T, undefined>> {
    return changed(this, ({ read }) => ({ writtenDefault: written, fallback: read(written) }));
  }

  or(...alternatives: string[]): Prop<T> {
    return changed(this, () => ({ alternatives }));
  }

  alias(...more: string[]): Prop<T> {
    return changed(this, ({ aliases }) => ({ aliases: [...aliases, ...more] }));
  }

  doc(description: string): Prop<T> {
    return changed(this, () => ({ description }));
  }

  /** Converts what was read; `undefined` rejects it. Call it before `default`. */
  map<U>(convert: (value: Exclude<T, undefined>) => U | undefined): Prop<U | undefined> {
    return changed(this, ({ read }) => ({
      fallback: undefined,
      read(written: unknown) {
        const value = read(written);
        return value === undefined ? undefined : convert(value as Exclude<T, undefined>);
      },
    }));
  }

  /** Marks an addition of the `web` target. On `fa` it is never read, and has no default. */
  webOnly(): Prop<T | undefined> {
    return copy(this.web ?? this, { isWebOnly: true });
  }

  /** Gives the prop more values, more names or another default on the `web` target. */
  onWeb<U>(widen: (prop: Prop<T>) => Prop<U>): Prop<T | U> {
    const wider = widen(this.web ?? this);
    return copy(this, { web: wider.web ?? wider });
  }

  /** The prop as a target has it, if it does. */
  on(target: Target): Prop<T> | undefined {
    if (target === 'web') return this.web ?? this;
    return this.isWebOnly ? undefined : this;
  }
}

export const prop = <T>(kind: Kind, read: Reader<T>) =>
  new Prop<T | undefined>(kind, read, undefined);

/** A prop that is made of others, and so reads as they do on each target. */
export const composite = <T>(kind: Kind, readerOn: (target: Target) => Reader<T>) =>
  prop(kind, readerOn('fa')).onWeb(() => prop(kind, readerOn('web')));

export const fieldsOn = (fields: Fields, target: Target): Fields =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([key, field]) => {
      const there = field.on(target);
      return there ? [[key, there]] : [];
    }),
  );

export const optionsOn = (options: readonly Prop<unknown>[], target: Target) =>
  options.flatMap((option) => option.on(target) ?? []);

/** Every name under which a field is found, strongest first. */
export const namesOf = (key: string, field: Prop<unknown>) => [
  key,
  ...field.alternatives,
  ...field.aliases,
];
