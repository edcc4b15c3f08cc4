import { css } from 'lit';

/** The page is as high as its content, since some hosts measure it and ignore `size-changed`. */
export const viewStyles = css`
  html {
    /* Each is left to the theme where the host gives no such variable. */
    --fa-ui-surface: var(--color-background-primary);
    --fa-ui-border: var(--color-border-primary);
    --fa-ui-text: var(--color-text-primary);
    --fa-font-family: var(--font-sans);
    --fa-ui-font-mono: var(--font-mono);
  }
  body {
    display: flow-root;
    margin: 0;
    color: var(--color-text-secondary, color-mix(in srgb, CanvasText 75%, Canvas));
    font: 13px / 1.45 var(--font-sans, system-ui, sans-serif);
  }
  [data-has-sheet] body {
    min-height: 340px;
  }
  fa-widget[surface='app'] {
    box-sizing: border-box;
    height: min(560px, var(--room, 560px));
    overflow: clip;
    border: 1px solid var(--color-border-primary, #8884);
    border-radius: 14px;
  }
  html:not([data-can-fill]) fa-widget::part(full-screen-button) {
    display: none;
  }
  .note {
    padding: 6px 4px 2px;
  }
  summary {
    cursor: pointer;
  }
  p {
    margin: 0;
  }
  pre {
    max-height: 120px;
    margin: 4px 0 0;
    padding: 6px 10px;
    overflow: auto;
    border-radius: 8px;
    background: color-mix(in srgb, CanvasText 8%, transparent);
    font: 12px / 1.5 var(--font-mono, ui-monospace, monospace);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
`;
