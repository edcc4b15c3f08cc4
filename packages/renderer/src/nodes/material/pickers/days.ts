import type { TreeClock } from '../../../drawing/stage.ts';

// A day is `YYYY-MM-DD`, which sorts as it reads. The arithmetic is in UTC, where no hour is skipped.

const DAY_MS = 86_400_000;
const EARLIEST = Date.parse('0000-01-01');
const LATEST = Date.parse('9999-12-31');

const dayAt = (time: number) =>
  new Date(Math.min(LATEST, Math.max(EARLIEST, time))).toISOString().slice(0, 10);

/** What a clock on the wall shows, as `YYYY-MM-DD` and `HH:MM:SS`. Swedish is written that way. */
export function wallClock(clock: TreeClock) {
  const shown = new Date(clock.now()).toLocaleString('sv', { timeZone: clock.timeZone });
  const [day = '', time = ''] = shown.split(' ');
  return { day, time };
}

type Locale = string | undefined;

export const yearOf = (day: string) => Number(day.slice(0, 4));

export const monthOf = (day: string) => day.slice(0, 7);

export const addDays = (day: string, count: number) => dayAt(Date.parse(day) + count * DAY_MS);

/** The same day of another month, or that month's last. */
export function addMonths(day: string, count: number) {
  const date = new Date(day);
  const wanted = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + count + 1, 0);
  return dayAt(date.setUTCDate(Math.min(wanted, date.getUTCDate())));
}

export const formatDay = (day: string, locale: Locale, options: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString(locale, { ...options, calendar: 'gregory', timeZone: 'UTC' });

type WeekLocale = Intl.Locale & { getWeekInfo?(): { firstDay: number } };

/** The day's column, in a week that starts as the locale's does. Not every browser knows when that is. */
export function columnOf(day: string, locale: Locale) {
  // `navigator.language` may be no language tag at all: `C`, on a Linux without a locale.
  const week: WeekLocale = new Intl.Locale(
    locale ?? new Intl.DateTimeFormat().resolvedOptions().locale,
  );
  return (new Date(day).getUTCDay() + 7 - (week.getWeekInfo?.().firstDay ?? 7)) % 7;
}

export const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** The rows of a day's month, with gaps before its first day and after its last. */
export function weeksOf(day: string, locale: Locale) {
  const first = `${monthOf(day)}-01`;
  const lead = columnOf(first, locale);
  return Array.from({ length: 6 }, (_, row) =>
    WEEK.map((column) => {
      const offset = row * 7 + column - lead;
      const cell = addDays(first, offset);
      return monthOf(cell) === monthOf(day) && Number(cell.slice(8)) === offset + 1
        ? cell
        : undefined;
    }),
  );
}
