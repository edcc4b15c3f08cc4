import { clampDate } from '@fa-widget/tree';
import { html, nothing } from 'lit';
import { forwardAt } from '../../../drawing/direction.ts';
import { rove } from '../rove.ts';
import { addDays, addMonths, columnOf, formatDay, WEEK, weeksOf, yearOf } from './days.ts';

export interface Calendar {
  range: { firstDate: string; lastDate: string };
  locale: string | undefined;
  today: string;
  selected: string;
  /** The day that the keyboard is on. Its month is the one shown. */
  cursor: string;
  moveTo(day: string): void;
  select(day: string): void;
}

const YEAR_COLUMNS = 3;

export const monthName = (day: string, locale: string | undefined) =>
  formatDay(day, locale, { month: 'long', year: 'numeric' });

function dayAfterKey(
  { key, shiftKey, currentTarget }: KeyboardEvent,
  { cursor: day, locale }: Calendar,
) {
  const months = shiftKey ? 12 : 1;
  const forward = forwardAt(currentTarget);
  return {
    ArrowLeft: addDays(day, -forward),
    ArrowRight: addDays(day, forward),
    ArrowUp: addDays(day, -7),
    ArrowDown: addDays(day, 7),
    Home: addDays(day, -columnOf(day, locale)),
    End: addDays(day, 6 - columnOf(day, locale)),
    PageUp: addMonths(day, -months),
    PageDown: addMonths(day, months),
  }[key];
}

function dayCell(day: string | undefined, calendar: Calendar) {
  if (!day) return html`<td></td>`;
  const isCursor = day === calendar.cursor;
  return html`<td aria-selected=${day === calendar.selected}>
    <button
      class="day ink"
      aria-label=${formatDay(day, calendar.locale, { dateStyle: 'full' })}
      aria-current=${day === calendar.today ? 'date' : nothing}
      tabindex=${isCursor ? 0 : -1}
      ?data-first-focus=${isCursor}
      ?disabled=${clampDate(day, calendar.range) !== day}
      @click=${() => calendar.select(day)}
    >
      ${Number(day.slice(8))}
    </button>
  </td>`;
}

export function monthGrid(calendar: Calendar) {
  const { cursor, locale } = calendar;
  const onKey = (event: KeyboardEvent) => {
    const day = dayAfterKey(event, calendar);
    if (!day) return;
    event.preventDefault();
    calendar.moveTo(day);
  };
  const weekdays = WEEK.map((column) => addDays(cursor, column - columnOf(cursor, locale))).map(
    (day) =>
      html`<th abbr=${formatDay(day, locale, { weekday: 'long' })}>
        ${formatDay(day, locale, { weekday: 'narrow' })}
      </th>`,
  );
  const weeks = weeksOf(cursor, locale).map(
    (week) =>
      html`<tr>
        ${week.map((day) => dayCell(day, calendar))}
      </tr>`,
  );
  return html`<table
    class="month"
    role="grid"
    aria-label=${monthName(cursor, locale)}
    @keydown=${onKey}
  >
    <tbody>
      <tr>
        ${weekdays}
      </tr>
      ${weeks}
    </tbody>
  </table>`;
}

export function yearGrid(calendar: Calendar, label: string) {
  const { range, cursor } = calendar;
  const first = yearOf(range.firstDate);
  const shown = yearOf(cursor);
  const years = Array.from({ length: yearOf(range.lastDate) - first + 1 }, (_, i) => first + i);
  const option = (year: number) =>
    html`<button
      class="year ink"
      role="option"
      aria-selected=${year === shown}
      tabindex=${year === shown ? 0 : -1}
      ?data-first-focus=${year === shown}
      @click=${() => calendar.select(addMonths(cursor, 12 * (year - shown)))}
    >
      ${year}
    </button>`;
  return html`<div
    class="years"
    role="listbox"
    aria-label=${label}
    @keydown=${(event: KeyboardEvent) => rove(event, YEAR_COLUMNS)}
  >
    ${years.map(option)}
  </div>`;
}
