import { html, nothing } from 'lit';
import { lexer, type MarkedToken, type Token, type Tokens } from 'marked';

const SAFE_LINK = /^(https?|mailto|tel):/i;

const all = (tokens: Token[] = []): unknown[] => tokens.map((token) => one(token as MarkedToken));

const link = (href: string, label: unknown) =>
  SAFE_LINK.test(href)
    ? html`<a href=${href} target="_blank" rel="noopener noreferrer">${label}</a>`
    : label;

function list({ ordered, start, items }: Tokens.List) {
  const rows = items.map((item) => html`<li>${all(item.tokens)}</li>`);
  return ordered
    ? html`<ol start=${start || 1}>
        ${rows}
      </ol>`
    : html`<ul>
        ${rows}
      </ul>`;
}

function table({ header, rows }: Tokens.Table) {
  return html`<table>
    <tr>
      ${header.map((cell) => html`<th>${all(cell.tokens)}</th>`)}
    </tr>
    ${rows.map(
      (row) =>
        html`<tr>
          ${row.map((cell) => html`<td>${all(cell.tokens)}</td>`)}
        </tr>`,
    )}
  </table>`;
}

function one(token: MarkedToken): unknown {
  switch (token.type) {
    case 'paragraph':
      return html`<p dir="auto">${all(token.tokens)}</p>`;
    case 'heading':
      return html`<p dir="auto"><strong>${all(token.tokens)}</strong></p>`;
    case 'blockquote':
      return html`<blockquote>${all(token.tokens)}</blockquote>`;
    case 'list':
      return list(token);
    case 'table':
      return table(token);
    case 'code':
      return html`<pre dir="ltr">${token.text}</pre>`;
    case 'codespan':
      return html`<code>${token.text}</code>`;
    case 'strong':
      return html`<strong>${all(token.tokens)}</strong>`;
    case 'em':
      return html`<em>${all(token.tokens)}</em>`;
    case 'del':
      return html`<del>${all(token.tokens)}</del>`;
    case 'link':
      return link(token.href, all(token.tokens));
    // Loading it would let a misled model send the conversation to any host.
    case 'image':
      return link(token.href, token.text || token.href);
    case 'br':
      return html`<br />`;
    // Three stars on their own are a masked secret.
    case 'hr':
      return token.raw.trim() === '***' ? html`<p>***</p>` : html`<hr />`;
    case 'text':
      return token.tokens ? all(token.tokens) : token.text;
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return nothing;
    default:
      return token.raw;
  }
}

/** A model's Markdown as templates. No markup is parsed from it, so any HTML in it stays text. */
export const renderMarkdown = (text: string) => all(lexer(text, { gfm: true, breaks: true }));
