import type { CalendarSpan, CallContext } from '../backends/index.ts';
import {
  type Args,
  badArgument,
  filledText,
  given,
  isAbsent,
  optionalNumber,
  optionalText,
  readDays,
  requiredText,
  shown,
} from './arguments.ts';
import { isCalendarDate, localDate, localTime } from './local-time.ts';
import { guarded, type Methods, privacyDeniedText, service } from './method.ts';
import { readRecurrence } from './recurrence.ts';

const method = service(
  'calendar',
  guarded((backends) => backends.calendar, {
    missing: 'calendar is not available on this platform',
    denied: privacyDeniedText('calendar', 'Calendars'),
  }),
);

export const calendarMethods: Methods = {
  'calendar.events': method({
    read: (args, { context }) =>
      rangeOf(readDate(args, context), 0, 24 * readDays(args, 1), context),
    run: async (calendar, range, { context }) => ({
      events: await calendar.events(range, context),
    }),
  }),
  'calendar.create': method({
    read(args, { context }) {
      const event = {
        title: requiredText(args, 'title'),
        ...readTimes(args, context),
        ...readDetails(args),
      };
      return given({ ...event, recurrence: event.recurrence ?? undefined });
    },
    run: async (calendar, event, { context }) => ({ id: await calendar.create(event, context) }),
  }),
  'calendar.update': method({
    read(args, { context }) {
      const moves = [args.startHour, args.endHour, args.allDay].some((value) => !isAbsent(value));
      const target = readTarget(args);
      const times = moves ? readTimes(args, context) : {};
      return {
        ...target,
        changes: given({ title: filledText(args, 'title'), ...times, ...readDetails(args) }),
      };
    },
    async run(calendar, request, { context }) {
      await calendar.update(request, context);
      return { updated: true };
    },
  }),
  'calendar.delete': method({
    read: readTarget,
    async run(calendar, request, { context }) {
      await calendar.delete(request, context);
      return { deleted: true };
    },
  }),
};

function readTarget(args: Args): { id: string; span: CalendarSpan } {
  const id = requiredText(args, 'id');
  const span = args.span ?? 'this';
  if (span === 'this' || span === 'future') return { id, span };
  throw badArgument(`span must be "this" or "future" (got "${shown(span)}")`);
}

function readDate(args: Args, context: CallContext): string {
  const date = filledText(args, 'date') ?? localDate(context.now(), context.timeZone);
  if (!isCalendarDate(date)) throw badArgument(`invalid date "${date}" — expected YYYY-MM-DD`);
  return date;
}

function rangeOf(date: string, startHour: number, endHour: number, { timeZone }: CallContext) {
  return {
    startMs: localTime(date, startHour, timeZone),
    endMs: localTime(date, endHour, timeZone),
  };
}

function readTimes(args: Args, context: CallContext) {
  const date = readDate(args, context);
  if (args.allDay === true) return { ...rangeOf(date, 0, 24, context), allDay: true };
  const start = optionalNumber(args, 'startHour');
  if (start === undefined) throw badArgument('startHour is required unless allDay is true');
  const end = optionalNumber(args, 'endHour') ?? start + 1;
  if (start < 0 || start >= end || end > 24) {
    throw badArgument(`invalid hours: need 0 <= startHour < endHour <= 24 (got ${start}–${end})`);
  }
  return { ...rangeOf(date, start, end, context), allDay: false };
}

function readDetails(args: Args) {
  return {
    calendar: optionalText(args, 'calendar'),
    location: optionalText(args, 'location'),
    notes: optionalText(args, 'notes'),
    url: optionalText(args, 'url'),
    alarms: readAlarms(args.alarms),
    recurrence: readRecurrence(args.recurrence),
  };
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
