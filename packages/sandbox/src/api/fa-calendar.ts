export interface Recurrence {
  frequency: 'daily' | 'weekly' | 'monthly' | 'yearly';
  /** Default: 1. */
  interval?: number;
  /** Weekly only: `MO`, `TU`, `WE`, `TH`, `FR`, `SA`, `SU`. */
  daysOfWeek?: string[];
  /** Monthly only: 1 to 31. */
  daysOfMonth?: number[];
  /** `YYYY-MM-DD`. Not together with `count`. */
  until?: string;
  count?: number;
}

export interface CalendarEvent {
  id: string;
  title: string;
  /** Epoch milliseconds, as is `endMs`. */
  startMs: number;
  endMs: number;
  allDay: boolean;
  calendar?: string;
  location?: string;
  notes?: string;
  url?: string;
  /** Minutes before the start. */
  alarms?: number[];
  recurrence?: Recurrence;
}

export interface CalendarEventFields extends Pick<
  CalendarEvent,
  'title' | 'calendar' | 'location' | 'notes' | 'url' | 'alarms'
> {
  /** `YYYY-MM-DD`. Default: today. */
  date?: string;
  /** A local hour, which may be fractional. Required unless `allDay`. */
  startHour?: number;
  /** Default: an hour after the start. */
  endHour?: number;
  allDay?: boolean;
  /** `"none"` or `{}` removes it. */
  recurrence?: Recurrence | 'none' | Record<string, never>;
}

export interface CalendarTarget {
  id: string;
  /** Which occurrences of a recurring event. Default: `this`. */
  span?: 'this' | 'future';
}

export interface FaCalendar {
  /** Lists `days` days (1 to 31, default 1) from `date` (`YYYY-MM-DD`, default today). */
  (args?: { date?: string; days?: number }): Promise<{ events: CalendarEvent[] }>;
  create(args: CalendarEventFields): Promise<{ id: string }>;
  /** Changes the given fields. An hour or `allDay` moves the event: to today, unless `date` is given. */
  update(args: CalendarTarget & Partial<CalendarEventFields>): Promise<{ updated: true }>;
  delete(args: CalendarTarget): Promise<{ deleted: true }>;
}
