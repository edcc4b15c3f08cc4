import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { icon as iconName, isGlyph } from '../../props/icon.ts';
import { length } from '../../props/scalars.ts';

export const icon = declareNode({
  props: {
    name: iconName
      .or('icon')
      .default('')
      .doc('A name with a non-ASCII character is drawn as text.'),
    size: length.default(24),
    color,
  },
  layout: ({ props: { name, size } }) => (isGlyph(name) ? {} : { width: size, height: size }),
  texts: ({ name }) => (isGlyph(name) ? [name] : []),
});
