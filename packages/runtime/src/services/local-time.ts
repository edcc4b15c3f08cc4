const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Whether `text` is `YYYY-MM-DD` and names a day that exists. */
export function isCalendarDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && isoDate(time) === text;
}

/** The `YYYY-MM-DD` on a wall calendar in `timeZone`, `daysLater` days after `time`. */
export function localDate(time: number, timeZone: string, daysLater = 0): string {
  return isoDate(time + offsetAt(time, timeZone) + daysLater * DAY_MS);
}

/** When a wall clock in `timeZone` shows `hours` past the midnight that starts `date`. */
export function localTime(date: string, hours: number, timeZone: string): number {
  const wall = Date.parse(date) + Math.round(hours * HOUR_MS);
  // Around a clock change, a repeated time means its first coming and a skipped one moves forward.
  const before = wall - offsetAt(wall - DAY_MS, timeZone);
  const after = wall - offsetAt(wall + DAY_MS, timeZone);
  return [before, after].find((time) => time + offsetAt(time, timeZone) === wall) ?? before;
}

function isoDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

const formats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(time: number, timeZone: string): number {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  formats.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}
