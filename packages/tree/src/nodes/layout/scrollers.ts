import { declareNode, type LayoutContext } from '../../declare-node.ts';
import { deflate, tighten, type Constraints } from '../../layout/constraints.ts';
import { around, aroundAll } from '../../layout/sizing.ts';
import { insets, type Insets } from '../../props/geometry.ts';
import { boolean, choice, integer, length, looseBoolean } from '../../props/scalars.ts';
import { node, nodes } from '../../props/slots.ts';
import { positiveRatio } from './boxes.ts';
import { childOrColumn } from './container.ts';
import { gap } from './flex.ts';

const padding = insets.doc('Scrolls with the content.');
const physics = choice('always', 'platform', 'never').doc('With never the user cannot scroll.');
const shrinkWrap = looseBoolean.default(true).doc('false fills the height, which must be bounded.');

const scrollDirection = choice('vertical', 'horizontal').default('vertical').webOnly();

const ignored = { scrollDirection: 'Scrollers are vertical; use a carousel or a wrap.' };

const content = (context: LayoutContext<{ padding: Insets | undefined }>): Constraints => ({
  ...deflate(context.constraints, context.props.padding),
  y: 'unbounded',
});

const sideways = ({ y }: Constraints): Constraints => ({ x: 'unbounded', y, maxWidth: Infinity });

export const scroll = declareNode({
  props: {
    child: node,
    children: nodes.doc('With no child, a column that centres them, or sideways a row.'),
    padding,
    reverse: boolean.default(false).doc('Starts at the bottom.'),
    physics: physics.default('platform').webOnly(),
    scrollDirection,
  },
  ignored: { ...ignored, physics: 'Remove it, or use a listView.' },
  layout(context) {
    const { scrollDirection, children } = context.props;
    if (scrollDirection !== 'horizontal') {
      return around(context.place(childOrColumn(context), content(context)));
    }
    const child = context.child() ?? context.implied({ type: 'row', children });
    return { ...around(context.place(child, sideways(context.constraints))), fillsX: 'must' };
  },
});

export const listView = declareNode({
  props: {
    children: nodes,
    padding,
    shrinkWrap,
    reverse: looseBoolean.default(false).doc('Puts the first item at the bottom.'),
    physics: physics.default('always'),
    scrollDirection,
    spacing: gap.default(0).doc('A fixed gap between items.').webOnly(),
  },
  ignored,
  layout(context) {
    const { scrollDirection, shrinkWrap } = context.props;
    const isSideways = scrollDirection === 'horizontal';
    const item = isSideways ? sideways(context.constraints) : tighten(content(context));
    const placed = context.children().map((child) => context.place(child, item));
    if (isSideways) return { ...aroundAll(placed), fillsX: 'must' };
    return { fillsX: 'must', fillsY: !shrinkWrap && 'must' };
  },
});

export const gridView = declareNode({
  props: {
    children: nodes,
    padding,
    crossAxisCount: integer.map((count) => (count > 0 ? count : undefined)).default(2),
    maxCrossAxisExtent: length.doc('The widest that a cell may be; overrides the count.'),
    crossAxisSpacing: gap.default(4),
    mainAxisSpacing: gap.default(4),
    childAspectRatio: positiveRatio,
    shrinkWrap,
    physics: physics.default('never'),
  },
  ignored: { scrollDirection: 'A grid scrolls only down; use a carousel or a wrap.' },
  layout(context) {
    const { crossAxisCount, maxCrossAxisExtent, crossAxisSpacing, shrinkWrap } = context.props;
    const { maxWidth } = content(context);
    const columns =
      maxCrossAxisExtent && maxWidth < Infinity
        ? Math.max(1, Math.ceil(maxWidth / (maxCrossAxisExtent + crossAxisSpacing)))
        : crossAxisCount;
    const cellWidth = Math.max(0, maxWidth + crossAxisSpacing) / columns - crossAxisSpacing;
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
