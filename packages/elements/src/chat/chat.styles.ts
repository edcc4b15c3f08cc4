import { css } from 'lit';

export const chatStyles = css`
  :host {
    height: 100%;
    min-height: 320px;
  }
  .chat {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: inherit;
    background: var(--_background);
    --_gutter: max(12px, (100% - var(--fa-ui-chat-width, 680px)) / 2);
  }

  /* A reversed scroller starts at its end, and stays there as messages arrive. */
  .scroller {
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 20px var(--_gutter) 8px;
    overflow: hidden auto;
    overflow-anchor: none; /* fallback: Safari anchors nothing anyway */
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  .transcript,
  .pages,
  .rows,
  .row {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: inherit;
  }
  .transcript {
    gap: 12px;
    margin-bottom: auto;
  }
  .page {
    gap: inherit;
  }
  .outline {
    justify-content: space-around;
    gap: 0;
    contain: strict;
    content-visibility: auto; /* fallback: it is laid out with the rest */
    color: var(--_muted);
    overflow-wrap: anywhere;
  }
  .outline p {
    overflow: hidden;
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    margin: auto;
    color: var(--_muted);
    text-align: center;
  }
  .empty .icon {
    width: 32px;
    height: 32px;
  }

  .working {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 24px;
    padding-inline: 4px;
    color: var(--_muted);
    font-size: 13px;
  }
  .working [aria-hidden] {
    margin-inline-start: 4px;
  }
  .working i {
    width: 6px;
    height: 6px;
    border-radius: 50%;
    background: var(--_muted);
    animation: pulse 0.6s infinite alternate;
  }
  .working i:nth-of-type(2) {
    animation-delay: 0.2s;
  }
  .working i:nth-of-type(3) {
    animation-delay: 0.4s;
  }
  @keyframes pulse {
    to {
      opacity: 0.25;
    }
  }

  .footer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px var(--_gutter) 14px;
  }
  .jump {
    position: absolute;
    inset: -38px 0 auto;
    margin-inline: auto;
    border: 1px solid var(--_outline);
    border-radius: 50%;
    background: var(--_surface);
    box-shadow: 0 2px 8px rgb(0 0 0 / 0.15);
  }
  .jump:hover {
    background: var(--_raised);
  }
  .banner {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 46px;
    padding-block: 7px;
    padding-inline: 12px 7px;
    border: 1px solid color-mix(in srgb, var(--_error) 30%, transparent);
    border-radius: var(--_control-radius);
    background: var(--_error-tint);
    color: var(--_error);
    font-size: 13px;
  }
  .banner p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .banner span {
    display: inline-block;
  }

  .composer {
    display: flex;
    align-items: end;
    gap: 6px;
    padding: 6px;
    border: 1px solid var(--_outline);
    border-radius: calc(var(--_radius) * 1.15);
    background: var(--_surface);
    box-shadow: 0 1px 3px rgb(0 0 0 / 0.05);
  }
  .composer:has(textarea:focus-visible) {
    outline: 2px solid var(--_primary);
    outline-offset: -1px;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: 10em;
    padding: 6px 8px;
    border: 0;
    background: none;
    font-size: max(15px, var(--_least-field-font));
    field-sizing: content; /* fallback: growsWithText */
    resize: none;
  }
  /* While it is empty, its own direction would be left to right on any page. */
  textarea:placeholder-shown {
    direction: inherit;
    unicode-bidi: normal;
  }
  textarea:focus-visible {
    outline: none;
  }
  textarea::placeholder {
    color: var(--_muted);
  }
  .composer .icon-button {
    outline-offset: 2px;
  }
  .composer .send,
  .composer .send:hover {
    background: var(--_primary);
    color: var(--_on-primary);
  }
  textarea:placeholder-shown ~ .send {
    background: var(--_hover);
    color: var(--_muted);
  }
  .composer .halt {
    border: 1px solid var(--_outline);
    color: var(--_text);
  }
  @media (pointer: coarse) {
    textarea {
      font-size: 16px;
    }
  }
`;
