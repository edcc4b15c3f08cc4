import { css } from 'lit';
import { lightDark, typeScale } from '../../../theme/material.ts';

export const markdownStyles = css`
  .markdown {
    ${typeScale.bodyMedium}
    color: var(--_on-surface);
    overflow-wrap: anywhere;
  }
  .markdown.selectable {
    -webkit-user-select: text;
    user-select: text;
    cursor: text;
  }
  .markdown * {
    margin: 0;
  }
  .markdown > * + *,
  .markdown :is(blockquote, li) > * + :is(p, ul, ol, pre, blockquote, table),
  .markdown li > :is(ul, ol),
  .markdown li + li {
    margin-top: 8px;
  }
  .markdown [dir] {
    text-align: start;
  }
  .markdown h1 {
    ${typeScale.headlineSmall}
  }
  .markdown h2 {
    ${typeScale.titleLarge}
  }
  .markdown h3 {
    ${typeScale.titleMedium}
  }
  .markdown :is(h4, h5, h6) {
    ${typeScale.bodyLarge}
  }
  .markdown u {
    color: ${lightDark('#1565c0', '#42a5f5')};
    text-decoration: none;
  }
  .markdown :is(ul, ol) {
    padding-inline-start: 28px;
  }
  .markdown :is(code, pre, .markdown-note) {
    border-radius: 2px;
    background: var(--_card-color);
  }
  .markdown code {
    font-family: monospace, var(--_font-family);
    font-size: 0.85em;
  }
  .markdown pre {
    padding: 8px;
    overflow-x: auto;
    font: inherit;
  }
  .markdown blockquote {
    padding: 8px;
    border-radius: 2px;
    background: ${lightDark('#bbdefb', '#2196f333')};
  }
  .markdown hr {
    border: 0;
    border-top: 5px solid var(--_outline-variant);
  }
  .markdown table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    /* A page without a doctype resets these. */
    color: var(--_on-surface);
    font: inherit;
  }
  .markdown :is(th, td) {
    padding: 8px 16px;
    border: 1px solid var(--_outline-variant);
  }
  .markdown th {
    font-weight: 600;
  }
  .markdown th:not([align]) {
    text-align: center;
  }
  .markdown img {
    max-width: 100%;
    vertical-align: middle;
  }
  .markdown li:has(> [data-task], > p > [data-task]) {
    list-style: none;
  }
  .markdown [data-task] {
    --_icon-size: 14px;
    display: inline-block;
    margin-inline: -22px 8px;
    color: var(--_primary);
    vertical-align: -2px;
  }
`;
