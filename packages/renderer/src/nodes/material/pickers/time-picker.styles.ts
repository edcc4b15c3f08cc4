import { css } from 'lit';
import { typeScale } from '../../../theme/material.ts';
import { dialStyles } from './dial.ts';
import { pickerStyles } from './picker-view.ts';

export const timePickerStyles = css`
  ${pickerStyles}
  ${dialStyles}
  .time-picker {
    --_part: 80px;
    grid-template: 'title title' auto 'parts parts' auto 'dial dial' 1fr 'mode actions' auto / auto 1fr;
    row-gap: 20px;
    width: 328px;
    padding: 24px 24px 16px;
  }
  .time-picker.picking {
    height: 504px;
  }
  .time-picker.typing {
    row-gap: 8px;
  }
  .time-picker > .icon-button {
    grid-area: mode;
    justify-self: start;
    margin-inline-start: -12px;
  }
  .time-picker > .picker-error {
    grid-area: dial;
  }
  .time-parts {
    grid-area: parts;
    /* Hours stand left of minutes in every script. */
    direction: ltr;
    display: flex;
    align-items: start;
    justify-content: center;
    font-size: calc(var(--_part) * 0.7);
    line-height: var(--_part);
    letter-spacing: 0;
  }
  .time-parts > :is(.time-part, .time-entry) {
    flex: 1;
    min-width: 0;
  }
  .time-part {
    width: 100%;
    height: var(--_part);
    border-radius: 8px;
    background-color: var(--_surface-container-highest);
    color: var(--_on-surface);
    text-align: center;
  }
  .time-part:is([aria-pressed='true'], input:focus) {
    background-color: var(--_primary-container);
    color: var(--_on-primary-container);
  }
  .time-part[aria-invalid='true'] {
    outline: 2px solid var(--_error);
    outline-offset: -2px;
  }
  .time-entry {
    ${typeScale.bodySmall}
    color: var(--_on-surface-variant);
  }
  .time-entry > input {
    display: block;
    margin-bottom: 6px;
    font-size: max(16px, var(--_part) * 0.56);
  }
  .time-colon {
    width: 24px;
    text-align: center;
  }
  .time-periods {
    ${typeScale.titleMedium}
    display: grid;
    grid-auto-rows: 1fr;
    min-width: 52px;
    height: var(--_part);
    margin-inline-start: 12px;
    overflow: clip;
    border: 1px solid var(--_outline);
    border-radius: 8px;
    color: var(--_on-surface-variant);
    line-height: 1;
    text-align: center;
  }
  .time-periods > [aria-pressed='true'] {
    background-color: var(--_primary);
    color: var(--_on-primary);
    outline-color: currentColor;
    outline-offset: -4px;
  }
  /* In a low box, such as a chat tile, the digits shrink or move beside the dial. */
  @container portal (height < 480px) {
    .time-picker {
      --_part: 52px;
      row-gap: 4px;
      padding: 12px 24px 0;
    }
  }
  @container portal (height < 480px) and (width >= 512px) {
    .time-picker.picking {
      --_part: 72px;
      grid-template: 'title dial' auto 'parts dial' 1fr 'mode actions' auto / 232px 1fr;
      column-gap: 16px;
      width: 524px;
      height: 342px;
      padding-top: 20px;
    }
    .time-parts {
      align-self: center;
    }
  }
`;
