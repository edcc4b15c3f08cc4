import { type CalendarEvent, localDate, localTime, type Recurrence } from '@fa-widget/runtime';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'];

/** Each time that `event` takes place before `untilMs`. A repeat's id is `<id>@<YYYY-MM-DD>`. */
export function occurrencesOf(
  event: CalendarEvent,
  untilMs: number,
  timeZone: string,
): CalendarEvent[] {
  const { recurrence: rule, startMs, endMs } = event;
  const found = [event];
  if (!rule) return found;
  const first = localDate(startMs, timeZone);
  const last = [localDate(untilMs, timeZone), rule.until ?? '9'].sort()[0]!;
  const hours = wallHours(startMs, first, timeZone);
  for (let time = Date.parse(first) + DAY_MS; time <= Date.parse(last); time += DAY_MS) {
    if (found.length === rule.count) break;
    if (!repeatsOn(new Date(time), new Date(first), rule)) continue;
    const date = localDate(time, 'UTC');
    const start = localTime(date, hours, timeZone);
    const end = event.allDay ? localTime(date, 24, timeZone) : start + endMs - startMs;
    found.push({ ...event, id: `${event.id}@${date}`, startMs: start, endMs: end });
  }
  return found;
}

/** On a day when clocks change, the hours since midnight are not those that the clock shows. */
function wallHours(time: number, date: string, timeZone: string): number {
  const elapsed = (time - localTime(date, 0, timeZone)) / HOUR_MS;
  return elapsed + (time - localTime(date, elapsed, timeZone)) / HOUR_MS;
}

function repeatsOn(day: Date, first: Date, rule: Recurrence): boolean {
  const days = (day.getTime() - first.getTime()) / DAY_MS;
  const years = day.getUTCFullYear() - first.getUTCFullYear();
  const months = years * 12 + day.getUTCMonth() - first.getUTCMonth();
  const onMonthDay = (rule.daysOfMonth ?? [first.getUTCDate()]).includes(day.getUTCDate());
  switch (rule.frequency) {
    case 'daily':
      return days % rule.interval === 0;
    case 'weekly': {
      const weeks = Math.floor((days + ((first.getUTCDay() + 6) % 7)) / 7);
      const weekdays = rule.daysOfWeek ?? [WEEKDAYS[first.getUTCDay()]];
      return weeks % rule.interval === 0 && weekdays.includes(WEEKDAYS[day.getUTCDay()]);
    }
    case 'monthly':
      return months % rule.interval === 0 && onMonthDay;
    case 'yearly':
      return months % (12 * rule.interval) === 0 && onMonthDay;
  }
}
