import type * as guest from '@fa-widget/sandbox';
import type { Awaitable, CallContext, GuardedBackend } from './context.ts';

/** As a widget writes it, with the default filled in. */
export interface Recurrence extends guest.Recurrence {
  interval: number;
}

export interface CalendarEvent extends guest.CalendarEvent {
  recurrence?: Recurrence;
}

/** Only the fields to change. A `null` recurrence removes it. */
export type CalendarChanges = Partial<Omit<CalendarEvent, 'id' | 'recurrence'>> & {
  recurrence?: Recurrence | null;
};

/** One occurrence of a repeating event, or that one and all later ones. */
export type CalendarSpan = 'this' | 'future';

export interface CalendarBackend extends GuardedBackend {
  /** The events that overlap the range. */
  events(
    range: { startMs: number; endMs: number },
    context: CallContext,
  ): Awaitable<CalendarEvent[]>;
  /** Returns the new event's id. */
  create(event: Omit<CalendarEvent, 'id'>, context: CallContext): Awaitable<string>;
  update(
    request: { id: string; span: CalendarSpan; changes: CalendarChanges },
    context: CallContext,
  ): Awaitable<void>;
  delete(request: { id: string; span: CalendarSpan }, context: CallContext): Awaitable<void>;
}
