import { css } from 'lit';
import { faded } from '../../../theme/material.ts';

export const tableStyles = css`
  .table {
    --_rule: ${faded('var(--_on-surface)', 12)};
    --_row: var(--_card-color);
    position: relative;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    isolation: isolate;
    border: 1px solid var(--_rule);
    border-radius: 10px;
    background: var(--_row);
    color: var(--_on-surface);
  }
  .table-scroller {
    min-height: 0;
    overflow: auto;
    /* fallback: Safari does not anchor scrolling at all */
    overflow-anchor: none;
    scroll-padding-top: 40px;
    scrollbar-width: thin;
  }
  .table .table-scroller:focus-visible {
    outline: none;
  }
  .table:has(> :focus-visible) {
    outline: 2px solid var(--_primary);
    outline-offset: -2px;
  }
  /* A shade at the edge says that there are more columns. */
  .table:has(> .table-goes-on)::after {
    content: '';
    position: absolute;
    z-index: 3;
    inset-block: 0;
    inset-inline-end: -12px;
    width: 12px;
    box-shadow: 0 0 14px 4px ${faded('var(--_on-surface)', 26)};
    pointer-events: none;
  }
  .table-scroller > table {
    width: 100%;
    border-spacing: 0;
    /* A page without a doctype resets these. */
    color: inherit;
    font: inherit;
    font-size: 13.5px;
    line-height: 20px;
    font-variant-numeric: tabular-nums;
    letter-spacing: 0;
  }
  .table-scroller > table > * > tr > * {
    padding: 9px 12px;
    border-top: 1px solid var(--_rule);
    background: var(--_row);
    font-weight: inherit;
    white-space: nowrap;
  }
  .table-scroller > table > thead > tr > * {
    position: sticky;
    z-index: 2;
    top: 0;
    border-top: 0;
    border-bottom: 1px solid var(--_rule);
    background: color-mix(in srgb, var(--_on-surface) 5%, var(--_card-color));
    color: color-mix(in srgb, var(--_on-surface) 78%, var(--_card-color));
    font-size: 12.5px;
    font-weight: 600;
    white-space: normal;
  }
  .table .table-rows > :first-child > * {
    border-top-color: transparent;
  }
  .table .table-rows > tr > th {
    font-weight: 500;
  }
  .table .table-rows > tr > :not(.table-holds) {
    -webkit-user-select: text;
    user-select: text;
  }
  .table .table-rows > tr > .table-holds {
    padding-block: 4px;
  }
  .table-rows > tr {
    position: relative;
    height: 39px;
  }
  .table .table-scroller .table-wraps {
    min-width: 11em;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .table .table-rows > tr > th.table-wraps {
    min-width: 9.5em;
  }
  .table-folds {
    min-width: 7.5em;
  }
  /* The rows of a long table are all one line high. */
  .table-long .table-rows > tr > .table-wraps {
    max-width: 24em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .table-start {
    text-align: start;
  }
  .table-end {
    text-align: end;
    --_side: end;
  }
  .table-left {
    text-align: left;
    --_side: left;
  }
  .table-right {
    text-align: right;
    --_side: right;
  }
  .table-center {
    text-align: center;
    --_side: center;
  }
  .table-node {
    display: flex;
    justify-content: var(--_side, start);
    width: max-content;
    min-width: 100%;
    max-width: 280px;
    white-space: normal;
    isolation: isolate;
  }
  .table-node > .x-fill {
    min-width: 96px;
  }
  .table-pins > table > * > tr > :first-child {
    position: sticky;
    z-index: 1;
    inset-inline-start: 0;
  }
  .table-pins > table > thead > tr > :first-child {
    z-index: 3;
  }
  .table-pins.table-scrolled > table > * > tr > :first-child::after {
    content: '';
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0;
    border-inline-end: 1px solid var(--_rule);
  }
  .table-rows > .taps {
    cursor: pointer;
  }
  .table-rows > .taps:is(:hover, :has(.table-open:focus-visible)) {
    --_row: color-mix(in srgb, var(--_primary) 9%, var(--_card-color));
  }
  .table .table-open {
    outline-offset: 3px;
    border-radius: 2px;
  }
  .table-rows > tr > :has(> .visually-hidden:focus-visible) {
    outline: 2px solid var(--_primary);
    outline-offset: -2px;
  }
  .table-sort {
    display: block;
    width: calc(100% + 24px);
    margin: -9px -12px;
    padding: 9px 12px;
  }
  /* Inline, so that the arrow stays with its word when a heading wraps. */
  .table-arrow {
    margin-inline: 5px 0;
    padding-inline: 3.5px;
    background: currentColor;
    font-size: 9px;
    vertical-align: 1px;
    opacity: 0.35;
    clip-path: polygon(50% 0, 100% 40%, 0 40%, 50% 0, 50% 100%, 0 60%, 100% 60%, 50% 100%);
  }
  .table-arrow:first-child {
    margin-inline: 0 5px;
  }
  .table-sort:hover,
  [aria-sort] > .table-sort {
    color: var(--_on-surface);
  }
  [aria-sort] .table-arrow {
    background: var(--_primary);
    opacity: 1;
    clip-path: polygon(50% 20%, 100% 75%, 0 75%);
  }
  [aria-sort='descending'] .table-arrow {
    clip-path: polygon(50% 80%, 100% 25%, 0 25%);
  }
  .table-note {
    flex: none;
    padding: 8px 12px;
    border-top: 1px solid var(--_rule);
    color: var(--_on-surface-variant);
    font-size: 12.5px;
  }
  .table-empty {
    padding-block: 24px;
    border-top: 0;
    text-align: center;
  }
  @media (forced-colors: active) {
    .table-arrow {
      /* fallback: Safari has no forced colours */
      forced-color-adjust: none;
    }
  }
`;
