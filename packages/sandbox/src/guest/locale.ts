import type { LocaleMethod } from '../guest-protocol.ts';
import { ask, text, toJson } from './worker.ts';

function format(method: LocaleMethod, ...operands: unknown[]): never {
  const result = ask('locale', method, toJson(operands));
  if ('value' in result) return result.value as never;
  throw result.isRange ? new RangeError(result.error) : new TypeError(result.error);
}

/** QuickJS has no `Intl`, and its own versions of these ignore their arguments. */
export function installLocaleMethods(): void {
  const formatting = <Subject>(method: LocaleMethod, read: (subject: Subject) => unknown) =>
    function (this: Subject, locales?: unknown, options?: unknown) {
      return format(method, text(read(this)), '', locales, options);
    };
  const itself = (subject: unknown) => subject;
  const time = (date: Date) => date.getTime();

  Number.prototype.toLocaleString = formatting('number', (n) => (Object.is(n, -0) ? '-0' : n));
  Object.defineProperty(BigInt.prototype, 'toLocaleString', {
    value: formatting('bigint', itself),
    writable: true,
    configurable: true,
  });
  Date.prototype.toLocaleString = formatting('dateTime', time);
  Date.prototype.toLocaleDateString = formatting('date', time);
  Date.prototype.toLocaleTimeString = formatting('time', time);
  String.prototype.toLocaleUpperCase = formatting('upper', itself);
  String.prototype.toLocaleLowerCase = formatting('lower', itself);
  String.prototype.localeCompare = function (other: string, locales?: unknown, options?: unknown) {
    if (locales === undefined && options === undefined)
      return ask('compare', text(this), text(other));
    return format('compare', text(this), text(other), locales, options);
  };
  Array.prototype.toLocaleString = function (
    this: (Date | null)[],
    locales?: string | string[],
    options?: object,
  ) {
    return this.map((item) => item?.toLocaleString(locales, options)).join();
  };
}
