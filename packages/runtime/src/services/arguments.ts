import { Refusal } from './refusal.ts';

/** A call's arguments: JSON from the widget, so of any shape. */
export type Args = Record<string, unknown>;

/** The functions of the guest's `conversions.ts`, which prepare a value before it is sent. */
type Conversion = 'asText' | 'orNull' | 'orEmpty' | 'asHttpMethod' | 'asFileName' | 'asBase64';

/** What authors and models are told of an argument, and how the guest sends it. */
interface ArgumentFacts {
  /** As TypeScript. Names are those of the sandbox's `api/service-data.ts`. */
  type: string;
  required?: boolean;
  fallback?: unknown;
  doc?: string;
  sent?: Conversion;
}

/** One argument of a method: how it is read, and how it is described. */
export class Argument<Value = unknown> {
  constructor(
    readonly facts: ArgumentFacts,
    readonly read: (given: unknown, name: string) => Value,
  ) {}

  with(facts: Partial<ArgumentFacts>): Argument<Value> {
    return new Argument({ ...this.facts, ...facts }, this.read);
  }

  doc(doc: string): Argument<Value> {
    return this.with({ doc });
  }

  /** Checks or converts the value further. */
  map<Next>(convert: (value: Value, name: string) => Next): Argument<Next> {
    return new Argument(this.facts, (given, name) => convert(this.read(given, name), name));
  }

  or(fallback: NonNullable<Value>): Argument<NonNullable<Value>> {
    return this.with({ fallback }).map((value) => value ?? fallback);
  }

  required(): Argument<NonNullable<Value>> {
    return this.with({ required: true }).map((value, name) => {
      if (isAbsent(value)) throw badArgument(`${name} is required`);
      return value as NonNullable<Value>;
    });
  }
}

export type Fields = Record<string, Argument>;

export type ValuesOf<Declared extends Fields> = {
  [Name in keyof Declared]: ReturnType<Declared[Name]['read']>;
};

/** Each value is checked when it is used, since Fa checks only those that a call needs. */
export function valuesOf(fields: Fields, args: Args): Args {
  const getters = Object.entries(fields).map(([name, { read }]) => [
    name,
    { enumerable: true, get: () => read(args[name], name) },
  ]);
  return Object.defineProperties({}, Object.fromEntries(getters) as PropertyDescriptorMap);
}

export const anything = (type: string) => new Argument({ type }, (given) => given);

export const text = anything('string').map((value, name) => {
  if (isAbsent(value)) return undefined;
  if (typeof value === 'object') throw badArgument(`${name} must be a string`);
  return shown(value);
});

/** As `text`, but a blank string counts as absent. */
export const filledText = text.map((value) => (value?.trim() ? value : undefined));

export const requiredText = filledText.required();

/** Text that an author must give, though Fa takes its absence for an empty string. */
export const expectedText = text.with({ required: true }).map((value) => value ?? '');

export const number = anything('number').map((value, name) => {
  if (isAbsent(value)) return undefined;
  if (typeof value === 'number') return value;
  throw badArgument(`${name} must be a number (got ${JSON.stringify(value)})`);
});

export const integer = number.map((value) => (value === undefined ? value : Math.trunc(value)));

export const boolean = anything('boolean').map((value) =>
  isAbsent(value) ? undefined : value === true,
);

export const days = (fallback: number) =>
  integer
    .or(fallback)
    .doc('1 to 31.')
    .map((count) => {
      if (count >= 1 && count <= 31) return count;
      throw badArgument(`days must be between 1 and 31 (got ${count})`);
    });

/** A count that is rounded and held within a range. */
export const held = (count: Argument<number>, least: number, most: number) =>
  count
    .doc(`Held between ${least} and ${most}.`)
    .map((value) => Math.min(most, Math.max(least, Math.round(value))));

export function badArgument(message: string): Refusal {
  return new Refusal('bridge-bad-argument', message);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** A value as it appears within an error text. */
export function shown(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null);
}

/** Drops the fields that were not given, so that a backend can spread the rest over its own. */
export function given<Values extends object>(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Values;
}
