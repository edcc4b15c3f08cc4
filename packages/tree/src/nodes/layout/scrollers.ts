import { declareNode, type LayoutContext } from '../../declare-node.ts';
import { deflate, tighten, type Constraints } from '../../layout/constraints.ts';
import { around } from '../../layout/sizing.ts';
import { insets, type Insets } from '../../props/geometry.ts';
import { boolean, choice, integer, length, looseBoolean } from '../../props/scalars.ts';
import { node, nodes } from '../../props/slots.ts';
import { positiveRatio } from './boxes.ts';
import { childOrColumn } from './container.ts';

const padding = insets.doc('Scrolls with the content.');
const physics = choice('always', 'platform', 'never').doc('With never the user cannot scroll.');
const shrinkWrap = looseBoolean.default(true).doc('false fills the height, which must be bounded.');

const ignored = { scrollDirection: 'Scrollers are vertical; use a carousel or a wrap.' };

const content = (context: LayoutContext<{ padding: Insets | undefined }>): Constraints => ({
  ...deflate(context.constraints, context.props.padding),
  y: 'unbounded',
});

export const scroll = declareNode({
  props: {
    child: node,
    children: nodes.doc('With no child, a column that centres them.'),
    padding,
    reverse: boolean.default(false).doc('Starts at the bottom.'),
    physics: physics.default('platform'),
  },
  ignored,
  layout: (context) => around(context.place(childOrColumn(context), content(context))),
});

export const listView = declareNode({
  props: {
    children: nodes,
    padding,
    shrinkWrap,
    reverse: looseBoolean.default(false).doc('Puts the first item at the bottom.'),
    physics: physics.default('always'),
  },
  ignored,
  layout(context) {
    const item = tighten(content(context));
    for (const child of context.children()) context.place(child, item);
    return { fillsX: 'must', fillsY: !context.props.shrinkWrap && 'must' };
  },
});

export const gridView = declareNode({
  props: {
    children: nodes,
    padding,
    crossAxisCount: integer.map((count) => (count > 0 ? count : undefined)).default(2),
    maxCrossAxisExtent: length.doc('The widest that a cell may be; overrides the count.'),
    crossAxisSpacing: length.default(4),
    mainAxisSpacing: length.default(4),
    childAspectRatio: positiveRatio,
    shrinkWrap,
    physics: physics.default('never'),
  },
  ignored,
  layout(context) {
    const { crossAxisCount, maxCrossAxisExtent, crossAxisSpacing: gap, shrinkWrap } = context.props;
    const { maxWidth } = content(context);
    const columns =
      maxCrossAxisExtent && maxWidth < Infinity
        ? Math.max(1, Math.ceil(maxWidth / (maxCrossAxisExtent + gap)))
        : crossAxisCount;
    const cellWidth = Math.max(0, maxWidth + gap) / columns - gap;
    const cell: Constraints = { x: 'tight', y: 'tight', maxWidth: cellWidth };
    for (const child of context.children()) context.place(child, cell);
    return {
      fillsX: 'must',
      fillsY: !shrinkWrap && 'must',
      readsWidth: Boolean(maxCrossAxisExtent),
      detail: { columns },
    };
  },
});
