import { readFileSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { marked, type Token, type Tokens } from 'marked';

export const ROOT = resolve(import.meta.dirname, '../..');

/** The `src` of a picture that is written as HTML, which is how one gets a width. */
export const PICTURE_SOURCE = /(?<=<img [^>]*?src=")[^"]+/g;

export interface Page {
  /** From the repository's root, with forward slashes. */
  path: string;
  title: string;
  tokens: Token[];
  /** Each heading's id, as GitHub makes it. */
  anchors: Map<Token, string>;
}

/** A place in the repository that a link or a picture names. */
export interface Target {
  path: string;
  anchor?: string;
}

const plainText = (token: Token): string =>
  'tokens' in token && token.tokens
    ? token.tokens.map(plainText).join('')
    : (token as Tokens.Text).text;

function anchorsOf(headings: Token[]) {
  const uses = new Map<string, number>();
  return new Map(
    headings.map((heading) => {
      const slug = plainText(heading)
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-');
      const before = uses.get(slug) ?? 0;
      uses.set(slug, before + 1);
      return [heading, before ? `${slug}-${before}` : slug];
    }),
  );
}

export function readPage(path: string, text = readFileSync(resolve(ROOT, path), 'utf8')): Page {
  const tokens = marked.lexer(text);
  const headings = tokens.filter(({ type }) => type === 'heading');
  const title = headings[0] ? plainText(headings[0]) : path;
  return { path, title, tokens, anchors: anchorsOf(headings) };
}

/** Absent for an address outside the repository. */
export function targetOf(href: string, from: Page): Target | undefined {
  if (URL.canParse(href)) return undefined;
  const [file, anchor] = href.split('#').map(decodeURIComponent);
  return { path: file ? posix.join(posix.dirname(from.path), file) : from.path, anchor };
}

/** What the links and pictures of a page name, or those among some of its tokens. */
export function targetsOf(page: Page, tokens = page.tokens): Target[] {
  const hrefs: string[] = [];
  void marked.walkTokens(tokens, (token) => {
    if (token.type === 'link' || token.type === 'image') hrefs.push((token as Tokens.Link).href);
    if (token.type === 'html') hrefs.push(...(token.raw.match(PICTURE_SOURCE) ?? []));
  });
  return hrefs.flatMap((href) => targetOf(href, page) ?? []);
}

/** A `js` sample that draws is run. Mark one that cannot run by itself as `js static`. */
export const isLiveSample = ({ lang, text }: Tokens.Code) =>
  lang === 'js' && /\bjsr\.(render|view)\(/.test(text);
