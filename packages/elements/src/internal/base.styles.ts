import { css } from 'lit';

/**
 * Tokens and controls that all the elements share. Each draws inside a `.root`, which holds the
 * theme's colours as `--_theme-*` and stops the page's inherited text styles.
 */
export const baseStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  .root {
    all: initial;
    display: contents;
    visibility: inherit;
    pointer-events: inherit;

    --_background: var(--fa-ui-background, var(--_theme-background));
    --_surface: var(--fa-ui-surface, var(--_theme-surface));
    --_raised: var(--fa-ui-surface-alt, var(--_theme-surfaceAlt));
    --_border: var(--fa-ui-border, var(--_theme-border));
    --_outline: var(--fa-ui-outline, var(--_theme-borderBright));
    --_text: var(--fa-ui-text, var(--_theme-text));
    /* Fa's muted grey alone is just short of 4.5:1 on tinted surfaces. */
    --_muted: var(--fa-ui-muted, color-mix(in srgb, var(--_theme-muted) 80%, var(--_text)));
    --_primary: var(--fa-ui-primary, var(--fa-primary, var(--_theme-accent2)));
    --_on-primary: var(--fa-ui-on-primary, var(--fa-on-primary, var(--_theme-onAccent)));
    --_success: var(--fa-ui-success, var(--_theme-accent));
    --_error: var(--fa-ui-error, var(--fa-error, var(--_theme-error)));
    --_radius: var(--fa-ui-radius, 14px);
    --_control-radius: calc(var(--_radius) * 5 / 7);
    --_mono: var(--fa-ui-font-mono, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace);
    --_primary-tint: color-mix(in srgb, var(--_primary) 11%, var(--_surface));
    --_error-tint: color-mix(in srgb, var(--_error) 9%, var(--_surface));
    --_least-field-font: 0px;
    --_hover: color-mix(in srgb, var(--_text) 7%, transparent);

    color: var(--_text);
    font: 14px / 1.45 var(--fa-font-family, Inter, system-ui, sans-serif);
    scrollbar-color: var(--_outline) transparent;
  }

  h2,
  p,
  pre {
    margin: 0;
  }
  pre,
  code {
    font: 12.5px / 1.5 var(--_mono);
  }
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  button,
  input,
  textarea {
    color: inherit;
    font: inherit;
  }
  input,
  textarea {
    font-size: max(1em, var(--_least-field-font));
  }
  /* Safari on a phone zooms the page when a field with smaller text gets the focus. */
  @media (pointer: coarse) {
    .root {
      --_least-field-font: 16px;
    }
  }
  button,
  summary {
    cursor: pointer;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
  }
  button:disabled,
  button[aria-disabled='true'] {
    cursor: default;
    opacity: 0.45;
  }
  :focus-visible {
    outline: 2px solid var(--_primary);
    outline-offset: 2px;
  }

  .icon {
    flex: none;
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon.spark,
  .icon.stop {
    fill: currentColor;
  }
  .icon.spark {
    color: var(--_primary);
    stroke-width: 0.5;
  }
  .icon.back:dir(rtl) {
    scale: -1 1;
  }

  .icon-button {
    display: grid;
    flex: none;
    place-items: center;
    width: 34px;
    height: 34px;
    border-radius: var(--_control-radius);
    outline-offset: -2px;
    color: var(--_muted);
  }
  .icon-button:hover {
    background: var(--_hover);
    color: var(--_text);
  }

  .button {
    flex: none;
    min-height: 38px;
    padding: 0 16px;
    border: 1px solid var(--_outline);
    border-radius: var(--_control-radius);
    background: var(--_surface);
    color: var(--_text);
    font-weight: 600;
  }
  .button:enabled:hover {
    background-image: linear-gradient(var(--_hover) 0 0);
  }
  .button.primary {
    border-color: transparent;
    background-color: var(--_primary);
    color: var(--_on-primary);
  }
  .button.small {
    min-height: 30px;
    padding: 0 12px;
    font-size: 13px;
  }

  .spinner {
    flex: none;
    width: var(--_size, 26px);
    height: var(--_size, 26px);
    border: max(2px, var(--_size, 26px) / 10) solid var(--_border);
    border-top-color: var(--_primary);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after,
    ::backdrop {
      animation: none !important;
      transition: none !important;
    }
  }
`;
