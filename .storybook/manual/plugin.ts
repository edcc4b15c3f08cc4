import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { marked, Renderer, type Token, type Tokens } from 'marked';
import { normalizePath, type Plugin } from 'vite';
import type { Block } from '../../stories/manual/manual-page.tsx';
import { manualContents, storyIdOf } from './contents.ts';
import { isLiveSample, PICTURE_SOURCE, readPage, ROOT, targetOf, type Page } from './read-page.ts';

const SUFFIX = '?manual';

const absolute = (path: string) => normalizePath(resolve(ROOT, path));
const isFile = (path: string) => statSync(absolute(path), { throwIfNoEntry: false })?.isFile();

/** A page as a module. Its links lead to Storybook's pages, and it imports what else it names. */
function moduleOf(page: Page, storyIds: Map<string, string>): string {
  const pictures = new Set<string>();
  const files = new Set<string>();

  function picture(href: string) {
    const path = targetOf(href, page)?.path;
    if (!path || !isFile(path)) return href;
    pictures.add(path);
    return `picture:${path}`;
  }

  function link(href: string, label: string) {
    const target = targetOf(href, page);
    if (!target)
      return `<a href="${encodeURI(href)}" target="_blank" rel="noreferrer">${label}</a>`;
    const { path, anchor } = target;
    const storyId = storyIds.get(path) ?? storyIds.get(`${path}/README.md`);
    if (storyId) {
      const address = `./?path=/docs/${storyId}${anchor ? `#${anchor}` : ''}`;
      return `<a href="${address}" target="_top" data-page="${storyId}">${label}</a>`;
    }
    if (!isFile(path)) return `<span title="${path} in the repository">${label}</span>`;
    files.add(path);
    return `<a href="#" data-file="${path}" title="${path}" aria-haspopup="dialog">${label}</a>`;
  }

  class PageRenderer extends Renderer {
    override link = ({ href, tokens }: Tokens.Link) => link(href, this.parser.parseInline(tokens));
    override heading = (token: Tokens.Heading) =>
      super.heading(token).replace('>', ` id="${page.anchors.get(token)}">`);
    override table = (token: Tokens.Table) =>
      `<div class="table" tabindex="0">${super.table(token)}</div>`;
  }

  const blocks = page.tokens.reduce<Block[]>((done, token: Token) => {
    if (token.type === 'code') {
      const code = token as Tokens.Code;
      const language = code.lang?.split(' ')[0] ?? 'text';
      return [...done, { code: code.text, language, isLive: isLiveSample(code) }];
    }
    const html = marked
      .parser([token], { renderer: new PageRenderer() })
      .replace(PICTURE_SOURCE, picture);
    const last = done.at(-1);
    return last && 'html' in last
      ? [...done.slice(0, -1), { html: last.html + html }]
      : [...done, { html }];
  }, []);

  const quoted = (path: string, query: string) => JSON.stringify(absolute(path) + query);
  const members = (paths: Set<string>, value: (path: string, index: number) => string) =>
    [...paths].map((path, index) => `${JSON.stringify(path)}: ${value(path, index)}`).join(', ');
  return [
    ...[...pictures].map((path, index) => `import picture${index} from ${quoted(path, '?url')};`),
    `export default {`,
    `  id: ${JSON.stringify(storyIds.get(page.path))},`,
    `  blocks: ${JSON.stringify(blocks)},`,
    `  pictures: { ${members(pictures, (_, index) => `picture${index}`)} },`,
    `  files: { ${members(files, (path) => `() => import(${quoted(path, '?raw')})`)} },`,
    `};`,
  ].join('\n');
}

/** `import page from './x.md?manual'` gives the props of a `<ManualPage>`. */
export function manualPages(): Plugin {
  const storyIds = new Map(manualContents().map((entry) => [entry.path, storyIdOf(entry)]));
  return {
    name: 'manual-pages',
    enforce: 'pre',
    load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const file = id.slice(0, -SUFFIX.length);
      this.addWatchFile(file);
      return moduleOf(readPage(normalizePath(relative(ROOT, file))), storyIds);
    },
  };
}
