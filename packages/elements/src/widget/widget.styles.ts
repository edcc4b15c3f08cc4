import { css } from 'lit';

export const widgetStyles = css`
  :host(:state(app)) {
    height: 100%;
  }

  .tile {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    border: 1px solid var(--_border);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .tile.app {
    min-height: 120px;
    border: 0;
    border-radius: 0;
    background: var(--_background);
  }

  .header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 44px;
    padding-inline: 5px;
    background: var(--_surface);
  }
  .title {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    min-width: 0;
    height: 34px;
    padding-inline: 8px;
    border-radius: var(--_control-radius);
    outline-offset: -2px;
    text-align: start;
  }
  .heading {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .live {
    flex: none;
    width: 7px;
    height: 7px;
    margin-inline: 2px;
    border-radius: 50%;
    background: var(--fa-ui-live, #22c55e);
    box-shadow: 0 0 0 3px color-mix(in srgb, var(--fa-ui-live, #22c55e) 20%, transparent);
  }
  .chevron {
    margin-inline-start: auto;
    color: var(--_muted);
    transition: rotate 0.15s;
  }
  [aria-expanded='true'] .chevron,
  [open] > summary .chevron {
    rotate: 180deg;
  }
  .title:hover .chevron {
    color: var(--_text);
  }

  /* Paint containment keeps even fixed and transformed content inside the box.
     No content-visibility: WebKit never lays out the positioned children of such a box. */
  .body {
    position: relative;
    flex: auto;
    height: var(--_height);
    min-height: 0;
    contain: strict;
    box-shadow: 0 -1px var(--_border);
  }
  .collapsed > :not(.header, .note) {
    display: none;
  }
  .header + .body {
    margin-top: 1px;
  }
  fa-tree,
  .cover {
    position: absolute;
    inset: 0;
  }
  .body.follows {
    --_most: var(--fa-ui-tile-max-height, 1600px);
    display: flex;
    flex-direction: column;
    height: auto;
    min-height: 48px;
    contain: inline-size layout paint;
  }
  .follows > fa-tree {
    --_bound-height: var(--_height);
    --_overlay-room: var(--_most);
    position: relative;
    flex: auto;
    min-height: 0;
    max-height: var(--_most);
  }
  fa-tree:focus-visible {
    outline-offset: -2px;
  }
  .cover {
    display: grid;
    overflow: auto;
  }
  .cover > * {
    margin: auto;
  }
  .loading {
    place-content: center;
  }

  .error {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px 8px;
    width: min(560px, 100% - 24px);
    padding: 12px 14px;
    border: 1px solid color-mix(in srgb, var(--_error) 30%, transparent);
    border-radius: var(--_control-radius);
    background: var(--_error-tint);
  }
  .error > .icon,
  .error strong {
    color: var(--_error);
    font-weight: 600;
  }
  .error details {
    grid-column: 1 / -1;
  }
  .error summary {
    display: flex;
    align-items: center;
    width: fit-content;
    min-height: 24px;
    color: var(--_muted);
    font-size: 13px;
  }
  .error .place {
    margin-top: 4px;
    color: var(--_muted);
  }

  .strip {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 42px;
    padding-block: 4px;
    padding-inline: 13px 5px;
    border-top: 1px solid color-mix(in srgb, var(--_error) 30%, transparent);
    background: var(--_error-tint);
    color: var(--_error);
    font-size: 12.5px;
  }
  .strip.saved {
    border-color: var(--_border);
    background: var(--_raised);
    color: var(--_text);
  }
  .strip p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
  }

  .full-screen {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    margin: 0;
    padding: 0;
    border: 0;
    background: var(--_surface);
    color: inherit;
  }
  .full-screen[open] {
    display: flex;
    flex-direction: column;
  }

  .permission {
    display: flex;
    align-items: center;
    gap: 16px;
    padding: 6px 0;
    cursor: pointer;
  }
  .permission > span {
    display: grid;
    flex: 1;
  }
  .permission b {
    font-weight: 500;
  }
  .permission input {
    flex: none;
    width: 40px;
    height: 24px;
    margin: 0;
    border: 1px solid var(--_muted);
    border-radius: 12px;
    appearance: none;
    background: radial-gradient(circle closest-side, var(--_knob) 62%, transparent 68%) 0 / 22px
      no-repeat;
    cursor: inherit;
    transition: background 0.15s;
    --_knob: var(--_muted);
  }
  .permission input:checked {
    border-color: var(--_primary);
    background-color: var(--_primary);
    background-position-x: 100%;
    --_knob: var(--_on-primary);
  }
  @media (forced-colors: active) {
    .permission input {
      appearance: auto;
    }
  }
`;
