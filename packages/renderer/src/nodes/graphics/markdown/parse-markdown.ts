import { MAX_MARKDOWN_TAGS } from '@fa-widget/tree';
import DOMPurify from 'dompurify';
import { Marked } from 'marked';

/** For all the markdown of one task: some runs of punctuation take a time by their square. */
const PARSE_LIMIT_MS = 1000;

/** A table's short rows are filled up, in one step that no clock can stop. */
const MOST_POSSIBLE_CELLS = 500_000;

let spent = 0;
let deadline = 0;

/** Tried before every token, and never matches. */
function watchClock() {
  if (performance.now() > deadline) throw new RangeError('Out of time');
  return undefined;
}

const attribute = (text: string) => text.replace(/[&"<]/g, (char) => `&#${char.charCodeAt(0)};`);

const marked = new Marked({
  extensions: [
    { name: 'blockClock', level: 'block', tokenizer: watchClock },
    { name: 'inlineClock', level: 'inline', tokenizer: watchClock },
  ],
  // With these off, HTML is read as the text that it is.
  tokenizer: { html: () => undefined, tag: () => undefined },
  renderer: {
    link({ tokens }) {
      return `<u>${this.parser.parseInline(tokens)}</u>`;
    },
    image: ({ href, text }) =>
      `<span data-image="${attribute(href)}" data-alt="${attribute(text)}"></span>`,
    checkbox: ({ checked }) => `<span data-task="${checked ? 'done' : 'open'}"></span>`,
  },
});

// Nothing here can hold a URL, so nothing here can cause a request.
const POLICY = {
  ALLOWED_TAGS:
    'p br hr h1 h2 h3 h4 h5 h6 em strong del u code pre blockquote ul ol li table thead tbody tr th td span'.split(
      ' ',
    ),
  ALLOWED_ATTR: ['align', 'start', 'data-image', 'data-alt', 'data-task'],
  ADD_URI_SAFE_ATTR: ['data-image', 'data-alt'],
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

function possibleCells(source: string) {
  const lines = source.split(/[\r\n]+/);
  return lines.length * lines.reduce((most, line) => Math.max(most, line.split('|').length), 0);
}

/**
 * Markdown as inert DOM, in which empty spans mark the pictures and the boxes of a task list.
 * Gives nothing if it is too large, too deeply nested or too slow to read.
 */
export function parseMarkdown(source: string) {
  if (possibleCells(source) > MOST_POSSIBLE_CELLS) return undefined;
  if (spent === 0) setTimeout(() => (spent = 0));
  const start = performance.now();
  deadline = start + PARSE_LIMIT_MS - spent;
  try {
    const markup = marked.parse(source, { async: false });
    return markup.split('<').length > MAX_MARKDOWN_TAGS
      ? undefined
      : DOMPurify.sanitize(markup, POLICY);
  } catch (error) {
    // A stack overflow is a RangeError, except in Firefox.
    if (['RangeError', 'InternalError'].includes((error as Error).name)) return undefined;
    throw error;
  } finally {
    spent += performance.now() - start;
  }
}
