// QuickJS turns a local time into UTC with the offset of the wrong moment, which is an hour out
// near a change of the clocks. These wrappers say when a local time is meant.
import { ask } from './worker.ts';

const MINUTE_MS = 60_000;
const FIELDS = [
  'FullYear',
  'Month',
  'Date',
  'Hours',
  'Minutes',
  'Seconds',
  'Milliseconds',
] as const;

const NativeDate = Date;
const { construct, apply } = Reflect;

function asWallTime<T>(read: () => T): T {
  ask('wallTime', true);
  try {
    return read();
  } finally {
    ask('wallTime', false);
  }
}

export function installLocalTime(): void {
  const { prototype, parse } = NativeDate;
  const { getTime, setTime, getTimezoneOffset } = prototype;
  const offsetOf = (date: Date) => getTimezoneOffset.call(date) * MINUTE_MS;

  for (const field of FIELDS) {
    const setUtc = prototype[`setUTC${field}`];
    prototype[`set${field}`] = function (this: Date, ...values: unknown[]) {
      const wall = new NativeDate(getTime.call(this) - offsetOf(this));
      const time = apply(setUtc, wall, values) as number;
      return setTime.call(this, time + asWallTime(() => offsetOf(wall)));
    };
  }
  NativeDate.parse = (text) => asWallTime(() => parse(text));
  globalThis.Date = prototype.constructor = new Proxy(NativeDate, {
    construct(target, args, newTarget) {
      const create = () => construct(target, args, newTarget) as Date;
      return args.length > 1 || typeof args[0] === 'string' ? asWallTime(create) : create();
    },
  });
}
