import { declareNode } from '../../declare-node.ts';
import type { Node } from '../../layout/box.ts';
import { alignment, size } from '../../props/geometry.ts';
import { isObject } from '../../props/prop.ts';
import { choice, integer, text as anyText } from '../../props/scalars.ts';
import { textAlign, textStyle, type TextStyle } from '../../props/text-style.ts';

const IN_STYLE = 'Move it into style.';

/** The string as it is drawn. */
export function shownText({ data, style }: { data: string; style: TextStyle | undefined }) {
  if (!style?.textTransform) return data;
  return style.textTransform === 'uppercase' ? data.toUpperCase() : data.toLowerCase();
}

export const text = declareNode({
  props: {
    data: anyText.or('text').alias('label').default(''),
    variant: choice('title', 'heading', 'caption', 'error')
      .doc('A size, weight and colour that follow the theme. style wins over it.')
      .webOnly(),
    style: textStyle,
    textAlign: textAlign.doc('Shows only in a wider box or across lines.'),
    maxLines: integer.map((lines) => (lines > 0 ? lines : undefined)),
    overflow: choice('clip', 'ellipsis', 'fade').default('clip'),
    ...size,
    alignment: alignment.doc('Places the text within its width and height.'),
  },
  ignored: { color: IN_STYLE, fontSize: IN_STYLE, fontWeight: IN_STYLE },
  layout: ({ props: { width, height } }) => ({ width, height }),
  // As with CSS, a change of case is style: scenarios and queries go by the content.
  texts: ({ data }) => [data],
});

/** A text's `textAlign` as written. Parents that follow it know more names than the text does. */
export const writtenTextAlign = ({ written: { textAlign, style } }: Node): unknown =>
  textAlign ?? (isObject(style) ? style.textAlign : undefined);

/** The side that a parent following a text's alignment puts it on. */
export function sideOf(align: unknown) {
  if (align === 'left' || align === 'start') return 'start';
  return align === 'right' || align === 'end' ? 'end' : 'center';
}
