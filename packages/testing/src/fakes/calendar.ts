import {
  type CalendarBackend,
  type CalendarEvent,
  type CalendarSpan,
  type CallContext,
  localDate,
  localTime,
} from '@fa-widget/runtime';
import { byId, type Fake, fake, idMaker } from './fake.ts';
import { occurrencesOf } from './occurrences.ts';

export type FakeCalendar = Fake<CalendarBackend, { events: CalendarEvent[] }>;

const SAMPLES = [
  { title: 'Team stand-up', day: 0, from: 9.5, to: 9.75, calendar: 'Work', location: 'Room 2' },
  { title: 'Lunch with Priya', day: 0, from: 12.5, to: 13.5, calendar: 'Personal' },
  { title: 'Design review', day: 0, from: 15, to: 16, calendar: 'Work', alarms: [10] },
  { title: 'Dentist', day: 1, from: 8, to: 8.75, calendar: 'Personal', location: '14 Mill Lane' },
  { title: 'Team offsite', day: 3, from: 0, to: 24, calendar: 'Work', notes: 'Bring a laptop.' },
];

function sampleEvents(context: CallContext): CalendarEvent[] {
  return SAMPLES.map(({ day, from, to, ...details }, index) => {
    const date = localDate(context.now(), context.timeZone, day);
    return {
      id: `e${index + 1}`,
      ...structuredClone(details),
      startMs: localTime(date, from, context.timeZone),
      endMs: localTime(date, to, context.timeZone),
      allDay: to - from === 24,
    };
  });
}

/** A calendar. Without `events`, it gets five round the widget's "today" when first called. */
export function fakeCalendar({ events }: { events?: CalendarEvent[] } = {}): FakeCalendar {
  const state = { events: structuredClone(events) ?? [] };
  const nextId = idMaker('e', () => state.events);
  /** Occurrences that were deleted or changed apart from their series. */
  const cancelled = new Set<string>();
  let filled = events !== undefined;

  function all(context: CallContext): CalendarEvent[] {
    if (!filled) state.events.unshift(...sampleEvents(context));
    filled = true;
    return state.events;
  }

  /** Takes the occurrences that `span` covers out of the calendar, and returns them as one event. */
  function takeOut({ id, span }: { id: string; span: CalendarSpan }, context: CallContext) {
    const { timeZone } = context;
    const [, seriesId = id, date] = /^(.+)@(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
    const series = byId(all(context), seriesId, 'event');
    const soFar = date ? occurrencesOf(series, localTime(date, 12, timeZone), timeZone) : [series];
    const live = soFar.filter((event) => !cancelled.has(event.id));
    const { recurrence, ...single } = byId(live, id, 'event');
    if (!recurrence || (span === 'future' && !date)) {
      state.events.splice(state.events.indexOf(series), 1);
      return series;
    }
    if (span === 'this') {
      cancelled.add(id);
      return { ...single, id: nextId() };
    }
    const { count, ...rule } = recurrence;
    series.recurrence = { ...rule, until: localDate(single.startMs, timeZone, -1) };
    const left = count && { count: count - soFar.length + 1 };
    return { ...single, id: nextId(), recurrence: { ...rule, ...left } };
  }

  return fake('calendar', state, (refusing): CalendarBackend => ({
    requestAccess: () => !refusing(),
    events: (range, context) =>
      all(context)
        .flatMap((event) => occurrencesOf(event, range.endMs, context.timeZone))
        .filter(({ id }) => !cancelled.has(id))
        .filter(({ startMs, endMs }) => startMs < range.endMs && endMs > range.startMs)
        .sort((a, b) => a.startMs - b.startMs),
    create(event, context) {
      const list = all(context);
      const id = nextId();
      list.push({ id, ...event });
      return id;
    },
    update({ changes: { recurrence, ...changes }, ...target }, context) {
      const event: CalendarEvent = { ...takeOut(target, context), ...changes };
      if (recurrence) event.recurrence = recurrence;
      if (recurrence === null) delete event.recurrence;
      state.events.push(event);
    },
    delete: (target, context) => void takeOut(target, context),
  }));
}
