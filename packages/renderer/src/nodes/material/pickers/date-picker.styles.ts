import { css } from 'lit';
import { disabledContent, typeScale } from '../../../theme/material.ts';
import { pickerStyles } from './picker-view.ts';

export const datePickerStyles = css`
  ${pickerStyles}
  .date-picker {
    --_bar: 48px;
    grid-template: 'title' auto 'headline' auto 'body' 1fr 'actions' auto / minmax(0, 1fr);
    width: 360px;
  }
  .date-picker.picking {
    height: 568px;
  }
  .date-picker > .picker-title {
    padding: 16px 24px 24px;
  }
  .date-picker :is(.icon-button, .button):not(.y-fill) {
    min-height: var(--_bar);
    padding-block: 0;
  }
  .date-picker .icon-button:disabled {
    color: ${disabledContent};
  }
  .date-picker > .dialog-actions {
    padding: 0 12px 4px;
  }
  .date-headline {
    grid-area: headline;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 0 12px;
    padding-inline: 24px 12px;
    box-shadow: inset 0 -1px var(--_outline-variant);
    font-size: 32px;
    line-height: 1.25;
    letter-spacing: 0;
  }
  .calendar {
    grid-area: body;
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 204px;
    padding: 0 12px;
  }
  .calendar-bar {
    display: flex;
    align-items: center;
  }
  .calendar-month {
    ${typeScale.labelLarge}
    display: flex;
    align-items: center;
    height: 36px;
    margin-inline-end: auto;
    padding-block: 0;
    padding-inline: 12px 4px;
    border-radius: 18px;
    color: var(--_on-surface-variant);
  }
  .calendar-month[aria-expanded='true'] > .glyph {
    rotate: 180deg;
  }
  .month,
  .month > tbody {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    container-type: size;
  }
  .month tr {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    place-items: center;
  }
  .month :is(th, td) {
    padding: 0;
    font-size: clamp(13px, 100cqh / 18, 16px);
    font-weight: 400;
  }
  .day,
  .year {
    display: block;
    border: 1px solid transparent;
    border-radius: 20px;
    line-height: 1;
    text-align: center;
  }
  .day {
    width: min(40px, 100cqmin / 7);
    height: min(40px, 100cqmin / 7);
  }
  .day[aria-current] {
    border-color: currentColor;
    color: var(--_primary);
  }
  .day:disabled {
    color: ${disabledContent};
  }
  :is(.day, .year):focus-visible {
    outline-offset: 1px;
  }
  [aria-selected='true'] > .day,
  .year[aria-selected='true'] {
    border-color: transparent;
    background-color: var(--_primary);
    color: var(--_on-primary);
  }
  .years {
    ${typeScale.bodyLarge}
    position: relative;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    grid-auto-rows: 52px;
    place-items: center;
    overflow: hidden auto;
    contain: size;
    color: var(--_on-surface-variant);
    scrollbar-width: thin;
  }
  .year {
    width: 72px;
    height: 36px;
  }
  .date-entry {
    grid-area: body;
    padding: 16px 24px 0;
  }
  .date-entry span {
    ${typeScale.bodySmall}
    color: var(--_on-surface-variant);
  }
  .date-entry input {
    ${typeScale.bodyLarge}
    display: block;
    width: 100%;
    height: 56px;
    margin: 4px 0;
    padding: 0 16px;
    border: 1px solid var(--_outline);
    border-radius: 4px;
  }
  .date-entry [aria-invalid='true'] {
    border-color: var(--_error);
    outline-color: var(--_error);
  }
  .date-entry ::-webkit-calendar-picker-indicator {
    display: none;
  }
  /* In a low box, such as a chat tile, the heading takes one line or moves to the side. */
  @container portal (height < 480px) {
    .date-picker {
      --_bar: 36px;
      grid-template: 'title headline' auto 'body body' 1fr 'actions actions' auto / auto 1fr;
    }
    .date-picker > .picker-title {
      align-self: center;
      padding-block: 4px 0;
      padding-inline: 24px 0;
      font-size: 12px;
    }
    .date-headline {
      justify-content: end;
      padding: 4px 12px 0;
      box-shadow: none;
      font-size: 18px;
    }
  }
  @container portal (height < 480px) and (width >= 512px) {
    .date-picker {
      grid-template: 'title body' auto 'headline body' 1fr 'headline actions' auto / 152px 1fr;
      width: 496px;
      padding-top: 8px;
    }
    .date-picker.picking {
      height: 346px;
    }
    .date-picker > .picker-title {
      padding-block: 8px 16px;
      padding-inline: 24px 16px;
      font-size: 14px;
    }
    .date-headline {
      flex-direction: column;
      align-items: start;
      justify-content: space-between;
      padding-block: 0 4px;
      padding-inline: 24px 12px;
      font-size: 24px;
    }
    .date-headline > .icon-button {
      margin-inline-start: -12px;
    }
  }
`;
