import { css } from 'lit';

// Of its surroundings it needs only the text's colour and size, and `--_primary`.
export const proseStyles = css`
  .prose {
    --_prose-rule: color-mix(in srgb, currentColor 15%, transparent);
    --_prose-tint: color-mix(in srgb, currentColor 5%, transparent);
    --_prose-mono: var(--_mono, ui-monospace, SFMono-Regular, Menlo, Consolas, monospace);
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  .prose [dir] {
    text-align: start;
  }
  .prose :is(p, h1, h2, h3, h4, h5, h6, ul, ol, pre, blockquote, hr) {
    margin: 0;
  }
  .prose > * + *,
  .prose :is(blockquote, li) > * + :is(p, pre, blockquote, .prose-table),
  .prose blockquote > * + :is(ul, ol),
  .prose li > pre,
  .prose li + li:has(> p) {
    margin-top: 0.7em;
  }
  .prose li + li,
  .prose li > :is(ul, ol) {
    margin-top: 0.25em;
  }
  .prose > * + * > :is(h1, h2, h3, h4, h5, h6) {
    padding-top: 0.4em;
  }
  .prose :is(h1, h2, h3, h4, h5, h6) {
    font-size: 1em;
    font-weight: 600;
    line-height: 1.3;
  }
  .prose h1 {
    font-size: 1.45em;
    letter-spacing: -0.01em;
  }
  .prose h2 {
    font-size: 1.22em;
    letter-spacing: 0;
  }
  .prose h3 {
    font-size: 1.07em;
  }
  .prose :is(strong, th) {
    font-weight: 600;
  }
  .prose a {
    border-radius: 2px;
    outline-offset: 1px;
    color: var(--_primary);
    text-decoration: underline;
    text-underline-offset: 0.18em;
    cursor: pointer;
  }
  .prose :is(ul, ol) {
    padding-inline: 1.6em 0;
  }
  .prose ol:has(> :nth-child(10)) {
    padding-inline-start: 2.3em;
  }
  .prose blockquote {
    padding-inline-start: 0.9em;
    border-inline-start: 3px solid var(--_prose-rule);
    color: color-mix(in srgb, currentColor 80%, transparent);
  }
  .prose hr {
    margin-block: 1.1em;
    border: 0;
    border-top: 1px solid var(--_prose-rule);
    color: inherit;
  }
  .prose img {
    max-width: 100%;
    border-radius: 6px;
    vertical-align: middle;
  }
  .prose :where(code, .markdown-note) {
    padding: 0.12em 0.35em;
    border-radius: 5px;
    background: color-mix(in srgb, currentColor 8%, transparent);
  }
  .prose :is(code, .prose-formula:not(:has(math))) {
    font: 0.88em / 1.55 var(--_prose-mono);
    letter-spacing: 0;
  }
  .prose pre {
    padding: 10px 12px;
    border: 1px solid var(--_prose-rule);
    border-radius: 10px;
    background: var(--_prose-tint);
    font: inherit;
    white-space: pre;
    tab-size: 4;
  }
  .prose pre code {
    display: block;
    width: max-content;
    padding: 0;
    background: none;
  }
  .prose :is(pre, .prose-table, .prose-display) {
    overflow: auto hidden;
    overflow-wrap: normal;
    scrollbar-width: thin;
  }
  /* It keeps what TeX moves about inside the formula's own place. */
  .prose-formula {
    position: relative;
  }
  .prose-display {
    display: block;
    padding-block: 0.35em;
  }
  .prose-table {
    border: 1px solid var(--_prose-rule);
    border-radius: 10px;
  }
  .prose table {
    width: 100%;
    border-collapse: collapse;
    /* A page without a doctype resets these. */
    color: inherit;
    font: inherit;
    font-size: 0.94em;
    font-variant-numeric: tabular-nums;
  }
  .prose thead {
    background: var(--_prose-tint);
  }
  .prose :is(th, td) {
    padding: 7px 12px;
    text-align: start;
    vertical-align: top;
    white-space: nowrap;
  }
  .prose tbody td {
    border-top: 1px solid var(--_prose-rule);
  }
  .prose .prose-wraps {
    min-width: 12em;
    white-space: normal;
  }
  .prose .prose-center {
    text-align: center;
  }
  .prose .prose-right {
    text-align: right;
  }
  .prose-task {
    list-style: none;
  }
  .prose-box {
    display: inline-block;
    box-sizing: border-box;
    width: 1em;
    height: 1em;
    margin-inline: -1.5em 0.5em;
    border: 1.5px solid color-mix(in srgb, currentColor 55%, transparent);
    border-radius: 3px;
    vertical-align: -0.14em;
  }
  .prose-done {
    border-color: var(--_primary);
    background: var(--_primary);
  }
  .prose-done::after {
    content: '';
    display: block;
    height: 100%;
    background: var(--_on-primary);
    clip-path: polygon(5% 55%, 18% 42%, 38% 62%, 82% 16%, 95% 29%, 38% 88%);
  }
`;
