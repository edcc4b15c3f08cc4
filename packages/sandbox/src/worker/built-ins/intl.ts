import {
  INTL_METHODS,
  type DateStyle,
  type IntlBuiltIns,
  type IntlKind,
} from '../../guest-protocol.ts';
import { parseUntrusted } from '../../parse-untrusted.ts';

type Options = Record<string, unknown>;
type Formatter = Record<string, (...args: unknown[]) => unknown>;

const MOST_FORMATTERS = 32;
/** ICU's work cannot be interrupted, and its memory is not the widget's. */
const LONGEST_INPUT = 65_536;

const DATE = { year: 'numeric', month: 'numeric', day: 'numeric' };
const TIME = { hour: 'numeric', minute: 'numeric', second: 'numeric' };
const DATE_FIELDS = ['weekday', ...Object.keys(DATE)];
const TIME_FIELDS = ['dayPeriod', 'fractionalSecondDigits', ...Object.keys(TIME)];

/** What each `toLocale*String` shows unless one of `fields` is asked for, as ECMA-402 has it. */
const DATE_STYLES = {
  date: { defaults: DATE, fields: DATE_FIELDS, refused: 'timeStyle' },
  time: { defaults: TIME, fields: TIME_FIELDS, refused: 'dateStyle' },
  dateTime: {
    defaults: { ...DATE, ...TIME },
    fields: [...DATE_FIELDS, ...TIME_FIELDS],
    refused: '',
  },
};

function dateOptions(style: DateStyle, options: Options): Options {
  const { defaults, fields, refused } = DATE_STYLES[style];
  if (options[refused]) throw new TypeError(`${refused} needs toLocaleString, which shows both.`);
  const chosen = [...fields, 'dateStyle', 'timeStyle'].some((field) => field in options);
  return chosen ? options : { ...options, ...defaults };
}

// Node puts a narrow no-break space before "PM" and browsers a plain one. Runs must agree.
const plainSpaces = (text: string) => text.replaceAll('\u202f', ' ');

function checkLength(json: string): void {
  if (json.length <= LONGEST_INPUT) return;
  throw new RangeError(
    `Intl takes at most ${LONGEST_INPUT} characters at a time. Split the input.`,
  );
}

function wellFormed(locale: string): string[] {
  try {
    return Intl.getCanonicalLocales(locale.replaceAll('_', '-'));
  } catch {
    return [];
  }
}

/** Answers a guest's `Intl`, `toLocale*` and `localeCompare` with the worker's own `Intl`. */
export function intlBuiltIns(locale: string, timeZone: string | undefined): IntlBuiltIns {
  const formatters = new Map<string, Formatter>();
  let fallbacks: string[] | undefined;
  let collator: Intl.Collator;

  // A locale that Intl lacks falls back on the widget's, and never on the machine's.
  const wanted = (locales: unknown) => [
    ...([locales ?? []].flat() as string[]),
    ...(fallbacks ??= [...wellFormed(locale), 'en']),
  ];

  function classOf(kind: IntlKind) {
    if (!Object.hasOwn(INTL_METHODS, kind)) throw new TypeError(`There is no Intl.${kind}.`);
    // Typed as one of them, since they are all made alike.
    return Intl[kind] as typeof Intl.Collator;
  }

  function formatterOf(kind: IntlKind, key: string, style?: DateStyle): Formatter {
    const name = `${style ?? kind} ${key}`;
    let formatter = formatters.get(name);
    if (formatter) return formatter;
    checkLength(key);
    const [locales, given] = parseUntrusted(key) as [unknown, Options?];
    const options = { timeZone, ...(style ? dateOptions(style, given ?? {}) : given) };
    formatter = new (classOf(kind))(wanted(locales), options as object) as unknown as Formatter;
    if (formatters.size >= MOST_FORMATTERS) formatters.clear();
    formatters.set(name, formatter);
    return formatter;
  }

  return {
    intl(kind, key, method, operands) {
      const formatter = formatterOf(kind, key);
      if (method === null) return null;
      if (method === 'resolvedOptions') return formatter.resolvedOptions!();
      if (!(INTL_METHODS[kind] as readonly string[]).includes(method)) return null;
      checkLength(JSON.stringify(operands));
      const result = formatter[method]!(
        ...(kind === 'DateTimeFormat' ? operands.map(Number) : operands),
      );
      if (kind === 'DateTimeFormat' && typeof result === 'string') return plainSpaces(result);
      if (kind === 'DateTimeFormat')
        return JSON.parse(plainSpaces(JSON.stringify(result))) as unknown;
      if (kind !== 'Segmenter') return result;
      // Each segment also holds the whole input, which JSON would repeat.
      return Array.from(result as Intl.Segments, (segment) => ({ ...segment, input: undefined }));
    },
    formatDate: (style, key, time) =>
      plainSpaces(formatterOf('DateTimeFormat', key, style).format!(time) as string),
    changeCase: (method, text, locales) =>
      method === 'toLocaleUpperCase'
        ? text.toLocaleUpperCase(wanted(locales))
        : text.toLocaleLowerCase(wanted(locales)),
    useCollator(key) {
      collator = formatterOf('Collator', key) as unknown as Intl.Collator;
    },
    compare: (text, other) => collator.compare(text, other),
    rank(texts) {
      const { compare } = collator;
      const order = [...texts.keys()].sort((a, b) => compare(texts[a]!, texts[b]!));
      const ranks = Array<number>(texts.length);
      order.forEach((index, place) => {
        const before = order[place - 1];
        const isTie = before !== undefined && compare(texts[before]!, texts[index]!) === 0;
        ranks[index] = isTie ? ranks[before]! : place;
      });
      return ranks;
    },
    supportedLocales: (kind, locales) =>
      classOf(kind).supportedLocalesOf((locales ?? []) as string[]),
    canonicalLocales: (locales) => Intl.getCanonicalLocales(locales as string[]),
    supportedValues: (key) => Intl.supportedValuesOf(key as 'unit'),
  };
}
