import { clampDate } from '@fa-widget/tree';
import { html, nothing } from 'lit';
import { forwardAt } from '../../../drawing/direction.ts';
import { rove } from '../rove.ts';
import { addDays, addMonths, columnOf, formatDay, today, WEEK, weeksOf, yearOf } from './days.ts';

export interface Calendar {
  range: { firstDate: string; lastDate: string };
  selected: string;
  /** The day that the keyboard is on. Its month is the one shown. */
  cursor: string;
  moveTo(day: string): void;
  select(day: string): void;
}

const YEAR_COLUMNS = 3;

export const monthName = (day: string) => formatDay(day, { month: 'long', year: 'numeric' });

function dayAfterKey({ key, shiftKey, currentTarget }: KeyboardEvent, day: string) {
  const months = shiftKey ? 12 : 1;
  const forward = forwardAt(currentTarget);
  return {
    ArrowLeft: addDays(day, -forward),
    ArrowRight: addDays(day, forward),
    ArrowUp: addDays(day, -7),
    ArrowDown: addDays(day, 7),
    Home: addDays(day, -columnOf(day)),
    End: addDays(day, 6 - columnOf(day)),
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
      aria-label=${formatDay(day, { dateStyle: 'full' })}
      aria-current=${day === today() ? 'date' : nothing}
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
  const { cursor } = calendar;
  const onKey = (event: KeyboardEvent) => {
    const day = dayAfterKey(event, cursor);
    if (!day) return;
    event.preventDefault();
    calendar.moveTo(day);
  };
  const weekdays = WEEK.map((column) => addDays(cursor, column - columnOf(cursor))).map(
    (day) =>
      html`<th abbr=${formatDay(day, { weekday: 'long' })}>
        ${formatDay(day, { weekday: 'narrow' })}
      </th>`,
  );
  const weeks = weeksOf(cursor).map(
    (week) =>
      html`<tr>
        ${week.map((day) => dayCell(day, calendar))}
      </tr>`,
  );
  return html`<table class="month" role="grid" aria-label=${monthName(cursor)} @keydown=${onKey}>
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
