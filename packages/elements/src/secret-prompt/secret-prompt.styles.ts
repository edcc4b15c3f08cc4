import { css } from 'lit';

export const secretPromptStyles = css`
  :host {
    display: contents;
  }
  .field {
    display: grid;
    gap: 6px;
  }
  label {
    font-size: 13px;
    font-weight: 600;
  }
  input {
    width: 100%;
    /* With a fixed height, Chromium clips the underscores of some fonts. */
    padding: 9px 12px;
    line-height: 22px;
    border: 1px solid var(--_outline);
    border-radius: var(--_control-radius);
    background: var(--_background);
    font-family: var(--_mono);
  }
  input:focus-visible {
    outline-offset: -1px;
  }
  input[aria-invalid='true'] {
    border-color: var(--_error);
    outline-color: var(--_error);
  }
  .invalid {
    color: var(--_error);
    font-size: 13px;
  }
  .replaces {
    color: var(--_text);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .key {
    display: block;
    font-size: 14px;
    font-weight: 600;
  }
`;
