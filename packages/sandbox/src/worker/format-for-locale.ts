import type { LocaleMethod, LocaleResult } from '../guest-protocol.ts';

export type Operands = [subject: string, other: string, locales: unknown, options: object | null];

type Format = (
  subject: string,
  locales: string[],
  options: object,
  other: string,
) => string | number;

// Node puts a narrow no-break space before "PM" and browsers a plain one. Runs must agree.
const dated =
  (method: 'toLocaleString' | 'toLocaleDateString' | 'toLocaleTimeString'): Format =>
  (time, locales, options) =>
    new Date(Number(time))[method](locales, options).replaceAll('\u202f', ' ');

const FORMATS: Record<LocaleMethod, Format> = {
  number: (number, locales, options) => Number(number).toLocaleString(locales, options),
  bigint: (digits, locales, options) => BigInt(digits).toLocaleString(locales, options),
  dateTime: dated('toLocaleString'),
  date: dated('toLocaleDateString'),
  time: dated('toLocaleTimeString'),
  compare: (text, locales, options, other) => collator(locales, options).compare(text, other),
  upper: (text, locales) => text.toLocaleUpperCase(locales),
  lower: (text, locales) => text.toLocaleLowerCase(locales),
};

let lastCollator: { key: string; collator: Intl.Collator } | undefined;

/** A sort asks for the same collator thousands of times. */
function collator(locales: string[], options: object): Intl.Collator {
  const key = JSON.stringify([locales, options]);
  if (lastCollator?.key !== key) {
    lastCollator = { key, collator: new Intl.Collator(locales, options) };
  }
  return lastCollator.collator;
}

function wellFormed(locale: string): string[] {
  try {
    return Intl.getCanonicalLocales(locale.replaceAll('_', '-'));
  } catch {
    return [];
  }
}

export const defaultCollator = (locale: string) => new Intl.Collator([...wellFormed(locale), 'en']);

/** Answers a guest's `toLocale*` or `localeCompare` with the worker's own `Intl`. */
export function localeFormatter(locale: string, timeZone: string | undefined) {
  let fallbacks: string[] | undefined;
  return (method: LocaleMethod, [subject, other, locales, options]: Operands): LocaleResult => {
    try {
      // A locale that Intl lacks falls back on the widget's, and never on the machine's.
      fallbacks ??= [...wellFormed(locale), 'en'];
      const wanted = [...([locales ?? []].flat() as string[]), ...fallbacks];
      return { value: FORMATS[method](subject, wanted, { timeZone, ...options }, other) };
    } catch (error) {
      return { error: (error as Error).message, isRange: error instanceof RangeError };
    }
  };
}
