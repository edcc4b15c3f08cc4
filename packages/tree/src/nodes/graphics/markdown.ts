import { declareNode } from '../../declare-node.ts';
import { boolean, text } from '../../props/scalars.ts';
import { MAX_MARKDOWN_TAGS } from './limits.ts';

export const markdown = declareNode({
  props: {
    data: text
      .or('text', 'markdown')
      .default('')
      .doc(`Shown as plain text if it comes to over ${MAX_MARKDOWN_TAGS} HTML tags.`),
    selectable: boolean.default(false),
  },
  ignored: { style: 'Markdown is styled by the theme only.' },
  texts: ({ data }) => [data.trim()],
});
