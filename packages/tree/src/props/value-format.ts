import { either, shape } from './composites.ts';
import { prop } from './prop.ts';
import { choice, number, text } from './scalars.ts';

const style = choice('number', 'integer', 'plain', 'percent', 'compact', 'date');

const currency = prop({ is: 'string' }, (value) =>
  typeof value === 'string' && /^[A-Z]{3}$/.test(value) ? value : undefined,
).doc("A code such as 'USD'.");

const decimals = number.map((value) => Math.min(10, Math.max(0, Math.round(value))));

/** It also reads the options of `Intl.NumberFormat` that have a meaning here. */
const inFull = shape({
  style: either(style, choice('currency', 'decimal')),
  currency,
  decimals: decimals.or('maximumFractionDigits', 'minimumFractionDigits'),
  prefix: text,
  suffix: text,
}).map((format) => (format.style === 'currency' && !format.currency ? undefined : format));

export type ValueFormat = Partial<NonNullable<typeof inFull.fallback>>;

export const valueFormat = either(style, currency, inFull)
  .map((read): ValueFormat => {
    if (typeof read !== 'string') return read;
    return currency.read(read) ? { currency: read } : { style: style.read(read) };
  })
  .doc("A style, or a currency's code such as 'USD'. percent shows 0.25 as 25%.");

const ISO_DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d[\d:.]*(Z|[+-]\d\d:\d\d)?)?$/;

/** The time of an ISO date, or NaN. One that names no zone is local, so its day never shifts. */
export const timeOf = (date: string) =>
  ISO_DATE.test(date) ? Date.parse(date.includes('T') ? date : `${date}T00:00`) : NaN;

type Options = Intl.NumberFormatOptions;

/** Two decimals, or more where a small number needs them. */
const ENOUGH_DIGITS: Options = {
  maximumFractionDigits: 2,
  maximumSignificantDigits: 4,
  roundingPriority: 'morePrecision',
};

const fixed = (digits: number): Options => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

function numberOptions({ style, currency, decimals }: ValueFormat, areWhole: boolean): Options {
  const unit: Options = currency
    ? { style: 'currency', currency }
    : { style: style === 'percent' ? style : 'decimal' };
  const options: Options = {
    ...unit,
    notation: style === 'compact' ? style : 'standard',
    // Unless a format is asked for, 2024 may be a year.
    useGrouping: style === 'plain' ? false : style || currency ? 'auto' : 'min2',
    signDisplay: 'negative',
  };
  if (decimals !== undefined) return { ...options, ...fixed(decimals) };
  if (style === 'compact') return { ...options, maximumSignificantDigits: 3 };
  if (style === 'integer' || (currency && areWhole)) return { ...options, ...fixed(0) };
  if (style === 'percent') return { ...options, maximumFractionDigits: 2 };
  if (style === 'plain') return { ...options, maximumSignificantDigits: 15 };
  return currency ? options : { ...options, ...ENOUGH_DIGITS };
}

function dateFormatter(locale: string) {
  const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
  const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (time: number) => {
    const date = new Date(time);
    if (Number.isNaN(date.getTime())) return String(time);
    return (date.getHours() || date.getMinutes() ? moment : day).format(date);
  };
}

/** Writes numbers in a format. Money has no cents if `areWhole`; `changes` win over the format. */
export function formatter(
  format: ValueFormat = {},
  locale: string,
  areWhole = false,
  changes?: Options,
): (value: number) => string {
  if (format.style === 'date') return dateFormatter(locale);
  const { prefix = '', suffix = '' } = format;
  const numbers = new Intl.NumberFormat(locale, { ...numberOptions(format, areWhole), ...changes });
  return (value) => (prefix + numbers.format(value) + suffix).replace(/^(\p{Sc})([-−])/u, '$2$1');
}
