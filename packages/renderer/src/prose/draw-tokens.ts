import { openableUrl } from '@fa-widget/core/openable-url';
import { html, nothing } from 'lit';
import { html as staticHtml, literal } from 'lit/static-html.js';
import type { MarkedToken, Token, Tokens } from 'marked';
import { enriched } from './enriched.ts';
import type { ProseHost } from './host.ts';
import type { MathsToken } from './maths-syntax.ts';
import { proseStrings } from './strings.ts';

const highlighted = enriched('code', () => import('./highlight.ts'));
const typeset = enriched('formula', () => import('./maths.ts'));

const HEADINGS = [literal`h1`, literal`h2`, literal`h3`, literal`h4`, literal`h5`, literal`h6`];

/** A cell up to this long stays on one line. */
const SHORT_CELL = 16;

let decoder: HTMLTextAreaElement | undefined;

/** The lexer leaves `&amp;` and its kin as they are. Only such a name reaches the HTML parser. */
const decoded = (text: string) =>
  text.replace(/&#?\w{1,32};/g, (entity) => {
    (decoder ??= document.createElement('textarea')).innerHTML = entity;
    return decoder.value;
  });

/** The one tag that is read: a table's cell has no other way to break a line. */
const withBreaks = (text: string) =>
  text
    .split(/<br ?\/?>/i)
    .map((line, index) => (index ? html`<br />${decoded(line)}` : decoded(line)));

const all = (tokens: Token[] = [], host: ProseHost) =>
  tokens.map((token) => drawToken(token, host));

function link(href: string, label: unknown, host: ProseHost) {
  const url = openableUrl(decoded(href))?.href;
  if (!url) return label;
  if (!host.openLink) {
    return html`<a href=${url} target="_blank" rel="noopener noreferrer">${label}</a>`;
  }
  const open = (event: Event) => {
    if (event instanceof KeyboardEvent && event.key !== 'Enter') return;
    host.openLink!(url);
  };
  // prettier-ignore
  return html`<a class="taps" role="link" tabindex="0" title=${url} @click=${open} @keydown=${open}>${label}</a>`;
}

function list({ ordered, start, items }: Tokens.List, host: ProseHost) {
  const rows = items.map(
    (item) => html`<li class=${item.task ? 'prose-task' : nothing}>${all(item.tokens, host)}</li>`,
  );
  // prettier-ignore
  return ordered ? html`<ol dir="auto" start=${start}>${rows}</ol>` : html`<ul dir="auto">${rows}</ul>`;
}

const cellClasses = ({ align, text }: Tokens.TableCell) =>
  `prose-${align ?? 'start'}${text.length > SHORT_CELL ? ' prose-wraps' : ''}`;

// What scrolls sideways takes the focus, so that a keyboard can scroll it too.
function table({ header, rows }: Tokens.Table, host: ProseHost) {
  const heading = (cell: Tokens.TableCell) =>
    cell.text
      ? html`<th scope="col" class=${cellClasses(cell)}>${all(cell.tokens, host)}</th>`
      : html`<td></td>`;
  const datum = (cell: Tokens.TableCell) =>
    html`<td class=${cellClasses(cell)}>${all(cell.tokens, host)}</td>`;
  // prettier-ignore
  return html`<div class="prose-table" dir="auto" tabindex="0"><table>
    <thead><tr>${header.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(datum)}</tr>`)}</tbody>
  </table></div>`;
}

function code({ text, lang = '' }: Tokens.Code, host: ProseHost) {
  const language = /^[\w+#-]*/.exec(lang)![0].toLowerCase();
  if (language === 'math') return formula({ tex: text, isDisplayed: true }, host);
  const content = language ? highlighted(text, language, host) : text;
  return html`<pre dir="ltr" tabindex="0"><code>${content}</code></pre>`;
}

// prettier-ignore
const formula = ({ tex, isDisplayed }: Pick<MathsToken, 'tex' | 'isDisplayed'>, host: ProseHost) =>
  isDisplayed
    ? html`<span class="prose-formula prose-display" dir="ltr" tabindex="0">${typeset(tex, 'block', host)}</span>`
    : html`<span class="prose-formula" dir="ltr">${typeset(tex, 'inline', host)}</span>`;

/** A token as a template. No markup is parsed from the text, so any HTML in it stays text. */
export function drawToken(given: Token, host: ProseHost): unknown {
  const token = given as MarkedToken | MathsToken;
  switch (token.type) {
    case 'paragraph':
      return html`<p dir="auto">${all(token.tokens, host)}</p>`;
    case 'heading': {
      const tag = HEADINGS[token.depth - 1];
      return staticHtml`<${tag} dir="auto">${all(token.tokens, host)}</${tag}>`;
    }
    case 'blockquote':
      return html`<blockquote>${all(token.tokens, host)}</blockquote>`;
    case 'list':
      return list(token, host);
    case 'checkbox': {
      const state = token.checked ? 'taskDone' : 'taskOpen';
      const name = host.strings?.[state] ?? proseStrings[state];
      const classes = token.checked ? 'prose-box prose-done' : 'prose-box';
      return html`<span class=${classes} role="img" aria-label=${name}></span>`;
    }
    case 'table':
      return table(token, host);
    case 'code':
      return code(token, host);
    case 'maths':
      return formula(token, host);
    case 'codespan':
      return html`<code>${token.text}</code>`;
    case 'strong':
      return html`<strong>${all(token.tokens, host)}</strong>`;
    case 'em':
      return html`<em>${all(token.tokens, host)}</em>`;
    case 'del':
      return html`<del>${all(token.tokens, host)}</del>`;
    case 'link':
      return link(token.href, all(token.tokens, host), host);
    case 'image':
      return host.picture
        ? host.picture(decoded(token.href), token.text)
        : link(token.href, token.text || token.href, host);
    case 'br':
      return html`<br />`;
    // Three stars on their own are a masked secret.
    case 'hr':
      return token.raw.trim() === '***' && host.breaks ? html`<p>***</p>` : html`<hr />`;
    case 'text':
      if (token.tokens) return all(token.tokens, host);
      return /[<&]/.test(token.text) ? withBreaks(token.text) : token.text;
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return nothing;
    default:
      return token.raw;
  }
}
