import { declareNode } from '../../declare-node.ts';
import { boolean, wholeText } from '../../props/scalars.ts';
import { MAX_MARKDOWN_TAGS } from './limits.ts';

const LINK =
  /(?<!!)\[([^[\]\n]{1,200})\]\(((?:https?|mailto):(?:[^\s()]|\([^\s()]{0,200}\)){1,2000})[ )]/g;

export const withoutCode = (data: string) =>
  data.replace(/^(```|~~~)[^]*?(^\1|$(?![^]))|`[^`\n]*`/gm, '');

/** The links that are written in place. The parser is loaded only to draw, so a pattern finds them. */
export const linksIn = (data: string) =>
  Array.from(withoutCode(data).matchAll(LINK), ([, label, url]) => ({
    name: label!.replaceAll('*', ''),
    url: url!,
  }));

export const markdown = declareNode({
  props: {
    data: wholeText
      .or('text', 'markdown')
      .default('')
      .doc(`Shown as plain text if it comes to over ${MAX_MARKDOWN_TAGS} HTML tags.`),
    selectable: boolean.default(false),
  },
  ignored: { style: 'Markdown is styled by the theme only.' },
  texts: ({ data }) => [data.trim()],
  web: {
    controls: ({ data }) => linksIn(data).map((link) => ({ kind: 'tap', actions: [], ...link })),
  },
});
