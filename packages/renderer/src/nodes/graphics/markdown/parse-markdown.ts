import { MAX_MARKDOWN_LENGTH, MAX_MARKDOWN_TAGS } from '@fa-widget/tree';
import DOMPurify from 'dompurify';
import { Marked } from 'marked';
import { CLOCK_EXTENSIONS, withinLimits } from '../../../prose/parse-limits.ts';
import { cutMarkup, type Piece } from './pieces.ts';

const attribute = (text: string) => text.replace(/[&"<]/g, (char) => `&#${char.charCodeAt(0)};`);

const marked = new Marked({
  extensions: CLOCK_EXTENSIONS,
  // A browser lays out one paragraph, or one block of code, in one go.
  walkTokens({ type, raw }) {
    const holdsBlocks = /^(list|list_item|blockquote|table|space)$/.test(type);
    if (raw.length > MAX_MARKDOWN_LENGTH && !holdsBlocks) throw new RangeError('Too long');
  },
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

/** Gives nothing if the markdown is too large, too deeply nested or too slow to read. */
export function parseMarkdown(source: string) {
  return withinLimits(source, () => {
    const markup = marked.parse(source, { async: false });
    return markup.split('<').length > MAX_MARKDOWN_TAGS ? undefined : cutMarkup(markup);
  });
}

/** A piece as inert DOM, in which empty spans mark the pictures and the boxes of a task list. */
export const sanitize = ({ markup }: Piece) =>
  DOMPurify.sanitize(markup, POLICY) ?? new DocumentFragment();
