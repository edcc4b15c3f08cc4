import { INTL_METHODS, type IntlKind } from '../guest-protocol.ts';
import { builtIn } from './built-in.ts';
import { compare } from './collation.ts';
import { ask, text, toJson } from './worker.ts';

type Options = Record<string, unknown> | undefined;

let last = { locales: undefined as unknown, options: {} as Options, size: 0, key: '[]' };

/** A sort passes the same arguments each time, and comparing them is far quicker than their JSON. */
function isAsLast(locales: unknown, options: Options): boolean {
  if (locales !== last.locales || typeof locales === 'object') return false;
  let size = 0;
  for (const name in options) {
    const value = options[name];
    if (value !== last.options![name]) return false;
    if (value !== undefined) size++;
  }
  return size === last.size;
}

/** All that the worker needs to make a formatter, which it then keeps under this key. */
export function formatterKey(locales: unknown, options: unknown): string {
  if (locales === undefined && options === undefined) return '[]';
  if (!isAsLast(locales, options as Options)) {
    const copy = { ...(options as Options) };
    const size = Object.values(copy).filter((value) => value !== undefined).length;
    last = { locales, options: copy, size, key: toJson([locales, copy]) };
  }
  return last.key;
}

/** JSON has no NaN, infinity, -0 or BigInt. `Intl.NumberFormat` reads them all from a text. */
export const numeral = (value: unknown) =>
  Object.is(value, -0) ? '-0' : text(typeof value === 'object' ? Number(value) : value);

function operandsOf(kind: IntlKind, args: unknown[]): unknown[] {
  const [first, second] = args;
  switch (kind) {
    case 'DateTimeFormat':
      return [`${Number(first === undefined ? Date.now() : first)}`, `${Number(second)}`];
    case 'ListFormat':
      return [[...((first ?? []) as string[])]];
    case 'DisplayNames':
    case 'Segmenter':
      return [text(first)];
    default:
      return [numeral(first), numeral(second)];
  }
}

const noteUse = () => ask('diagnostic', 'intl');

function formatterClass(kind: IntlKind) {
  // Not a class, since `Intl.NumberFormat()` may be called without `new`.
  function Formatter(locales?: unknown, options?: unknown): object {
    noteUse();
    const key = formatterKey(locales, options);
    builtIn('intl', kind, key, null, []);
    const formatter = Object.create(Formatter.prototype as object) as object;
    const define = (name: string, value: unknown) =>
      Object.defineProperty(formatter, name, { value, writable: true, configurable: true });
    for (const method of [...INTL_METHODS[kind], 'resolvedOptions']) {
      define(method, (...args: unknown[]) =>
        builtIn('intl', kind, key, method, operandsOf(kind, args)),
      );
    }
    if (kind === 'Collator') define('compare', (a: unknown, b: unknown) => compare(key, a, b));
    return formatter;
  }
  Formatter.supportedLocalesOf = (locales: unknown) => builtIn('supportedLocales', kind, locales);
  return Object.defineProperty(Formatter, 'name', { value: kind });
}

export const Intl = {
  ...Object.fromEntries(
    Object.keys(INTL_METHODS).map((kind) => [kind, formatterClass(kind as IntlKind)]),
  ),
  getCanonicalLocales: (locales: unknown) => (
    noteUse(),
    builtIn('canonicalLocales', locales ?? [])
  ),
  supportedValuesOf: (key: unknown) => (noteUse(), builtIn('supportedValues', text(key))),
};
