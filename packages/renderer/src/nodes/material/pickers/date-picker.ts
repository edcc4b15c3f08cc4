import { clampDate, type BoxOf } from '@fa-widget/tree';
import dropDown from '@material-design-icons/svg/filled/arrow_drop_down.svg?raw';
import previous from '@material-design-icons/svg/filled/chevron_left.svg?raw';
import next from '@material-design-icons/svg/filled/chevron_right.svg?raw';
import pencil from '@material-design-icons/svg/outlined/edit.svg?raw';
import { html } from 'lit';
import { stateful } from '../../../drawing/stateful-view.ts';
import { materialIcon, namedIcon } from '../../../icons/icon.ts';
import { iconButton } from '../icon-button.ts';
import { monthGrid, monthName, yearGrid, type Calendar } from './calendar.ts';
import { addMonths, formatDay, monthOf, wallClock } from './days.ts';
import { PickerView } from './picker-view.ts';

export { datePickerStyles as styles } from './date-picker.styles.ts';

type DateBox = BoxOf<'datePicker'>;

class DatePicker extends PickerView<DateBox> {
  #selected = '';
  #cursor = '';
  #showsYears = false;

  protected override changed(before: DateBox | undefined) {
    super.changed(before);
    const { props } = this.box;
    if (!before)
      this.#selected = this.#cursor = props.initialDate ?? wallClock(this.stage.clock).day;
    this.#selected = clampDate(this.#selected, props);
    this.#cursor = clampDate(this.#cursor, props);
  }

  /** In order, even if it was written backwards. */
  get #range() {
    const { firstDate, lastDate } = this.box.props;
    return firstDate <= lastDate ? this.box.props : { firstDate: lastDate, lastDate: firstDate };
  }

  protected outcome() {
    const field = this.modal?.find('input') as HTMLInputElement | null;
    if (!field || field.validity.valid) return { value: this.#selected };
    const { invalidDate, dateOutOfRange } = this.stage.strings;
    return { error: field.value ? dateOutOfRange : invalidDate };
  }

  #select(day: string) {
    this.#selected = this.#cursor = clampDate(day, this.box.props);
    this.#showsYears = false;
  }

  readonly #toggleYears = () => {
    this.#showsYears = !this.#showsYears;
    this.redrawAndFocus();
    const year = this.modal?.find('.year[data-first-focus]');
    const list = year?.parentElement;
    list?.scrollTo?.(0, year!.offsetTop - (list.clientHeight - year!.offsetHeight) / 2);
  };

  #monthButton(glyph: string, label: string, step: number) {
    const day = clampDate(addMonths(this.#cursor, step), this.box.props);
    const turn = () => {
      this.#cursor = day;
      this.redraw();
    };
    const canTurn = !this.#showsYears && monthOf(day) !== monthOf(this.#cursor);
    return iconButton(materialIcon(glyph, true), label, canTurn ? turn : undefined);
  }

  #calendar() {
    const { strings, locale, clock } = this.stage;
    const calendar: Calendar = {
      range: this.#range,
      locale,
      today: wallClock(clock).day,
      selected: this.#selected,
      cursor: this.#cursor,
      moveTo: (day) => {
        this.#cursor = clampDate(day, this.box.props);
        this.redrawAndFocus();
      },
      select: (day) => {
        this.#select(day);
        this.redrawAndFocus();
      },
    };
    return html`<div class="calendar">
      <div class="calendar-bar">
        <button
          class="calendar-month ink"
          title=${strings.selectYear}
          aria-expanded=${this.#showsYears}
          @click=${this.#toggleYears}
        >
          <span aria-live="polite">${monthName(this.#cursor, locale)}</span
          >${materialIcon(dropDown)}
        </button>
        ${this.#monthButton(previous, strings.previousMonth, -1)}
        ${this.#monthButton(next, strings.nextMonth, 1)}
      </div>
      ${this.#showsYears ? yearGrid(calendar, strings.selectYear) : monthGrid(calendar)}
    </div>`;
  }

  readonly #onInput = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (field.validity.valid) this.#select(field.value);
    this.error = '';
    this.redraw();
  };

  #field() {
    return html`<div class="date-entry">
      <label>
        <span>${this.stage.strings.enterDate}</span>
        <input
          type="date"
          required
          data-first-focus
          min=${this.#range.firstDate}
          max=${this.#range.lastDate}
          value=${this.#selected}
          aria-invalid=${this.error !== ''}
          @input=${this.#onInput}
          @keydown=${this.confirmOnEnter}
        />
      </label>
      ${this.errorLine()}
    </div>`;
  }

  protected surface() {
    const { selectDate, switchToCalendar, switchToInput } = this.stage.strings;
    const headline = formatDay(this.#selected, this.stage.locale, {
      weekday: 'short',
      month: 'short',
      day: 'numeric',
    });
    const mode = this.isTyping
      ? iconButton(namedIcon('calendar_today', this.stage), switchToCalendar, this.toggleTyping)
      : iconButton(materialIcon(pencil), switchToInput, this.toggleTyping);
    const content = html`<div class="date-headline"><span>${headline}</span>${mode}</div>
      ${this.isTyping ? this.#field() : this.#calendar()}`;
    return this.dialog('date-picker', selectDate, content);
  }
}

export const view = stateful(DatePicker);
