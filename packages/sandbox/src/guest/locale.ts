import type { DateStyle } from '../guest-protocol.ts';
import { builtIn } from './built-in.ts';
import { compare } from './collation.ts';
import { formatterKey, numeral } from './intl.ts';
import { text } from './worker.ts';

function formatNumber(this: number | bigint, locales?: unknown, options?: unknown) {
  const key = formatterKey(locales, options);
  return builtIn('intl', 'NumberFormat', key, 'format', [numeral(this.valueOf())]) as string;
}

const dateFormatter = (style: DateStyle) =>
  function (this: Date, locales?: unknown, options?: unknown) {
    const time = this.getTime();
    if (Number.isNaN(time)) return 'Invalid Date';
    return builtIn('formatDate', style, formatterKey(locales, options), time);
  };

const caseChanger = (method: 'toLocaleUpperCase' | 'toLocaleLowerCase') =>
  function (this: string, locales?: unknown) {
    return builtIn('changeCase', method, text(this), locales);
  };

/** QuickJS has no `Intl`, and its own versions of these ignore their arguments. */
export function installLocaleMethods(): void {
  Number.prototype.toLocaleString = formatNumber;
  Object.defineProperty(BigInt.prototype, 'toLocaleString', {
    value: formatNumber,
    writable: true,
    configurable: true,
  });
  Date.prototype.toLocaleString = dateFormatter('dateTime');
  Date.prototype.toLocaleDateString = dateFormatter('date');
  Date.prototype.toLocaleTimeString = dateFormatter('time');
  String.prototype.toLocaleUpperCase = caseChanger('toLocaleUpperCase');
  String.prototype.toLocaleLowerCase = caseChanger('toLocaleLowerCase');
  String.prototype.localeCompare = function (other: string, locales?: unknown, options?: unknown) {
    return compare(formatterKey(locales, options), this, other);
  };
  Array.prototype.toLocaleString = function (
    this: (Date | null)[],
    locales?: string | string[],
    options?: object,
  ) {
    return this.map((item) => item?.toLocaleString(locales, options)).join();
  };
}
