import type { CalendarSpan, CallContext } from '../backends/index.ts';
import { backedBy, guarded, privacyDeniedText } from './access.ts';
import {
  anything,
  badArgument,
  boolean,
  days,
  filledText,
  given,
  isAbsent,
  number,
  requiredText,
  shown,
  text,
  type ValuesOf,
} from './arguments.ts';
import { isCalendarDate, localDate, localTime } from './local-time.ts';
import { declareMethod, type Service } from './method.ts';
import { readRecurrence } from './recurrence.ts';

const access = guarded(
  backedBy(
    'calendar',
    ({ backends }) => backends.calendar,
    'calendar is not available on this platform',
  ),
  privacyDeniedText('calendar', 'Calendars'),
);

const date = filledText.doc('`YYYY-MM-DD`. Default: today.').map((day) => {
  if (day === undefined || isCalendarDate(day)) return day;
  throw badArgument(`invalid date "${day}" — expected YYYY-MM-DD`);
});

const times = {
  date,
  startHour: number.doc(
    'A local hour from 0 to 24, which may be fractional. Required unless `allDay`.',
  ),
  endHour: number.doc('Default: an hour after the start.'),
  allDay: boolean,
};

const details = {
  calendar: text,
  location: text,
  notes: text,
  url: text,
  alarms: anything('number[]').doc('Minutes before the start. `[]` clears them.').map(readAlarms),
  recurrence: anything("Recurrence | 'none' | Record<string, never>")
    .doc("`'none'` or `{}` removes it.")
    .map(readRecurrence),
};

const target = {
  id: requiredText,
  span: anything("'this' | 'future'")
    .doc('Which occurrences of a repeating event.')
    .or('this')
    .map((span): CalendarSpan => {
      if (span === 'this' || span === 'future') return span;
      throw badArgument(`span must be "this" or "future" (got "${shown(span)}")`);
    }),
};

export const calendarService: Service = {
  title: 'Calendar',
  guide: 'An event is {id, title, startMs, endMs, allDay}; a date is YYYY-MM-DD.',
  methods: [
    declareMethod({
      name: 'fa.calendar.events',
      doc: 'Lists the events of some days.',
      ...access,
      args: { date, days: days(1) },
      stubs: [{ at: 'fa.calendar' }],
      resolves: '{ events: CalendarEvent[] }',
      read: (args, { context }) => rangeOf(args.date, 0, 24 * args.days, context),
      run: async (calendar, range, { context }) => ({
        events: await calendar.events(range, context),
      }),
    }),
    declareMethod({
      name: 'fa.calendar.create',
      doc: 'Adds an event.',
      ...access,
      args: { title: requiredText, ...times, ...details },
      resolves: '{ id: string }',
      read(args, { context }) {
        const event = { title: args.title, ...readTimes(args, context), ...readDetails(args) };
        return given({ ...event, recurrence: event.recurrence ?? undefined });
      },
      run: async (calendar, event, { context }) => ({ id: await calendar.create(event, context) }),
    }),
    declareMethod({
      name: 'fa.calendar.update',
      doc: 'Changes the given fields. An hour or `allDay` moves the event: to today, unless `date` is given.',
      ...access,
      args: { ...target, title: filledText, ...times, ...details },
      resolves: '{ updated: true }',
      read(args, { context }, raw) {
        const { id, span } = args;
        const moves = [raw.startHour, raw.endHour, raw.allDay].some((value) => !isAbsent(value));
        const moved = moves ? readTimes(args, context) : {};
        return { id, span, changes: given({ title: args.title, ...moved, ...readDetails(args) }) };
      },
      async run(calendar, request, { context }) {
        await calendar.update(request, context);
        return { updated: true };
      },
    }),
    declareMethod({
      name: 'fa.calendar.delete',
      doc: 'Removes an event.',
      ...access,
      args: target,
      resolves: '{ deleted: true }',
      async run(calendar, request, { context }) {
        await calendar.delete(request, context);
        return { deleted: true };
      },
    }),
  ],
};

function rangeOf(
  day: string | undefined,
  startHour: number,
  endHour: number,
  context: CallContext,
) {
  const { timeZone } = context;
  day ??= localDate(context.now(), timeZone);
  return { startMs: localTime(day, startHour, timeZone), endMs: localTime(day, endHour, timeZone) };
}

function readTimes(args: ValuesOf<typeof times>, context: CallContext) {
  const day = args.date;
  if (args.allDay) return { ...rangeOf(day, 0, 24, context), allDay: true };
  const start = args.startHour;
  if (start === undefined) throw badArgument('startHour is required unless allDay is true');
  const end = args.endHour ?? start + 1;
  if (start < 0 || start >= end || end > 24) {
    throw badArgument(`invalid hours: need 0 <= startHour < endHour <= 24 (got ${start}–${end})`);
  }
  return { ...rangeOf(day, start, end, context), allDay: false };
}

function readDetails(args: ValuesOf<typeof details>) {
  const { calendar, location, notes, url, alarms, recurrence } = args;
  return { calendar, location, notes, url, alarms, recurrence };
}

function readAlarms(alarms: unknown): number[] | undefined {
  if (isAbsent(alarms)) return undefined;
  if (!Array.isArray(alarms)) {
    throw badArgument('alarms must be a list of minutes before the start, e.g. [10, 60]');
  }
  return alarms.map((minutes: unknown) => {
    if (typeof minutes === 'number' && minutes >= 0) return minutes;
    throw badArgument(
      `alarms entries must be minutes >= 0 before the start (got ${shown(minutes)})`,
    );
  });
}
