import type { BoxOf } from '@fa-widget/tree';
import clock from '@material-design-icons/svg/filled/access_time.svg?raw';
import keyboard from '@material-design-icons/svg/outlined/keyboard.svg?raw';
import { html, nothing } from 'lit';
import { stateful } from '../../../drawing/stateful-view.ts';
import { materialIcon } from '../../../icons/icon.ts';
import { iconButton } from '../icon-button.ts';
import { wallClock } from './days.ts';
import { clockDial } from './dial.ts';
import { PickerView } from './picker-view.ts';

export { timePickerStyles as styles } from './time-picker.styles.ts';

type TimeBox = BoxOf<'timePicker'>;
type Unit = 'hour' | 'minute';

const twoDigits = (value: number) => String(value).padStart(2, '0');

/** The locale's words for morning and afternoon, or none where the clock has 24 hours. */
function dayPeriods(locale: string | undefined) {
  const format = new Intl.DateTimeFormat(locale, { hour: 'numeric' });
  return [9, 21].flatMap((hour) => {
    const parts = format.formatToParts(new Date(2000, 0, 1, hour));
    return parts.find(({ type }) => type === 'dayPeriod')?.value ?? [];
  });
}

class TimePicker extends PickerView<TimeBox> {
  #periods: string[] = [];
  readonly #counts = { hour: 24, minute: 60 };
  #time = { hour: 0, minute: 0 };
  #unit: Unit = 'hour';

  protected override changed(before: TimeBox | undefined) {
    super.changed(before);
    this.#periods = dayPeriods(this.stage.locale);
    this.#counts.hour = this.#periods.length > 0 ? 12 : 24;
    if (before) return;
    const [hour, minute] = (this.box.props.initialTime ?? wallClock(this.stage.clock).time).split(
      ':',
    );
    this.#time = { hour: Number(hour), minute: Number(minute) };
  }

  protected outcome() {
    const isValid = (['hour', 'minute'] as const).every(
      (unit) => !this.isTyping || this.#typed(unit) !== undefined,
    );
    if (!isValid) return { error: this.stage.strings.invalidTime };
    return { value: `${twoDigits(this.#time.hour)}:${twoDigits(this.#time.minute)}` };
  }

  /** What a field holds, as a value of the dial. */
  #typed(unit: Unit) {
    const text = (this.modal?.find(`[name=${unit}]`) as HTMLInputElement).value;
    const digits = text.normalize('NFKC').trim();
    const count = this.#counts[unit];
    const least = count === 12 ? 1 : 0;
    const value = Number(digits);
    return /^\d+$/.test(digits) && value >= least && value < least + count
      ? value % count
      : undefined;
  }

  /** An hour stays in its half of the day. */
  #set(unit: Unit, value: number) {
    this.#time[unit] += value - this.#onDial(unit);
  }

  #onDial(unit: Unit) {
    return this.#time[unit] % this.#counts[unit];
  }

  #caption(unit: Unit, value: number) {
    return this.#counts[unit] === 12 ? String(value || 12) : twoDigits(value);
  }

  #turnTo(unit: Unit) {
    this.#unit = unit;
    this.redrawAndFocus();
  }

  #part(unit: Unit) {
    const name = this.stage.strings[unit];
    const caption = this.#caption(unit, this.#onDial(unit));
    if (!this.isTyping) {
      return html`<button
        class="time-part ink"
        aria-label="${name} ${caption}"
        aria-pressed=${unit === this.#unit}
        @click=${() => this.#turnTo(unit)}
      >
        ${caption}
      </button>`;
    }
    const onInput = () => {
      this.#set(unit, this.#typed(unit) ?? this.#onDial(unit));
      this.error = '';
      this.redraw();
    };
    return html`<label class="time-entry">
      <input
        class="time-part"
        name=${unit}
        inputmode="numeric"
        autocomplete="off"
        maxlength="2"
        value=${caption}
        aria-invalid=${this.error !== '' && this.#typed(unit) === undefined}
        ?data-first-focus=${unit === 'hour'}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @input=${onInput}
        @keydown=${this.confirmOnEnter}
      />${name}
    </label>`;
  }

  #period(name: string, half: number) {
    const choose = () => {
      this.#time.hour = this.#onDial('hour') + 12 * half;
      this.redraw();
    };
    const isChosen = Math.floor(this.#time.hour / 12) === half;
    return html`<button class="ink" aria-pressed=${isChosen} @click=${choose}>${name}</button>`;
  }

  #dial() {
    const unit = this.#unit;
    return clockDial({
      label: this.stage.strings[unit],
      count: this.#counts[unit],
      value: this.#onDial(unit),
      caption: (value) => this.#caption(unit, value),
      set: (value) => {
        this.#set(unit, value);
        this.redraw();
      },
      done: () => this.#turnTo('minute'),
    });
  }

  protected surface() {
    const { strings } = this.stage;
    const { isTyping } = this;
    const periods = this.#periods.map((name, half) => this.#period(name, half));
    const mode = isTyping
      ? iconButton(materialIcon(clock), strings.switchToDial, this.toggleTyping)
      : iconButton(materialIcon(keyboard), strings.switchToInput, this.toggleTyping);
    const content = html`<div class="time-parts">
        ${this.#part('hour')}<span class="time-colon" aria-hidden="true">:</span>
        ${this.#part('minute')}
        ${periods.length > 0 ? html`<div class="time-periods">${periods}</div>` : nothing}
      </div>
      ${isTyping ? this.errorLine() : this.#dial()}${mode}`;
    return this.dialog('time-picker', isTyping ? strings.enterTime : strings.selectTime, content);
  }
}

export const view = stateful(TimePicker);
