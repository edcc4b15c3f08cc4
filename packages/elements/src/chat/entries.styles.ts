import { css } from 'lit';

export const entryStyles = css`
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .assistant {
    min-width: 0;
    padding-inline: 2px;
    font-size: 15px;
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  /* A reply moves up with each new line. So contained, its finished blocks are not painted again. */
  .assistant:not(:focus-within),
  .assistant .prose > :not(:focus-within) {
    contain: content;
    overflow-clip-margin: 1em; /* fallback: a very wide list number is clipped */
  }
  .user {
    align-self: end;
    max-width: min(88%, 560px);
    padding: 9px 14px;
    border: 1px solid color-mix(in srgb, var(--_primary) 26%, transparent);
    border-radius: var(--_radius);
    border-end-end-radius: calc(var(--_radius) / 3);
    background: var(--_primary-tint);
    font-size: 15px;
  }
  .user.machine {
    border-color: var(--_outline);
    background: var(--_surface);
  }
  .machine summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 8px;
    font-size: 14px;
  }
  .machine summary .caption {
    grid-column: 1 / -1;
  }
  .user.pending {
    border-style: dashed;
    background: none;
  }
  .caption {
    display: flex;
    align-items: center;
    gap: 5px;
    margin-block: 1px 2px;
    color: var(--_muted);
    font-size: 12px;
  }
  .caption .icon {
    width: 13px;
    height: 13px;
  }

  .tool {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr);
    gap: 2px 8px;
    padding-inline: 2px;
    color: var(--_muted);
    font-size: 13px;
    --_size: 14px;
  }
  .tool > :first-child {
    width: 16px;
    height: 16px;
    margin-top: 4px;
  }
  .tool > .check {
    color: var(--_success);
  }
  .tool summary {
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    max-width: 100%;
    min-height: 24px;
  }
  .tool.failed > .icon,
  .outcome {
    flex: none;
    color: var(--_error);
  }

  summary {
    border-radius: 4px;
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .line {
    overflow-wrap: anywhere;
  }
  .chevron {
    width: 16px;
    height: 16px;
    color: var(--_muted);
  }
  [open] .chevron {
    rotate: 180deg;
  }
  details pre {
    max-height: 260px;
    margin-block: 4px;
    padding: 10px 12px;
    overflow: auto;
    border-radius: var(--_control-radius);
    background: var(--_raised);
    color: var(--_text);
  }

  .mark {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 2px;
    color: var(--_muted);
    font-size: 13px;
  }
  .mark .icon {
    width: 16px;
    height: 16px;
  }
`;
