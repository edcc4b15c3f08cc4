import { declareNode } from '../../declare-node.ts';
import { fix, narrow, tighten } from '../../layout/constraints.ts';
import { color } from '../../props/color.ts';
import { list, shape } from '../../props/composites.ts';
import { icon } from '../../props/icon.ts';
import { string, text } from '../../props/scalars.ts';
import { nodes } from '../../props/slots.ts';
import { labelledActions, tap, tapControl } from './taps.ts';

const barButton = shape({ icon: icon.default('info'), tooltip: string, ...tap });

export const appBar = declareNode({
  props: {
    title: string.default(''),
    color,
    leading: barButton.doc('Unset inside a drawer node, a button that opens the drawer.'),
    actions: list(barButton).default([]),
  },
  layout: () => ({ fillsX: 'must', height: 56 }),
  texts: ({ title }) => [title],
  controls: ({ leading, actions }) =>
    [leading ?? [], actions].flat().map((item) => tapControl(item.tooltip || item.icon, item)),
});

const BOTTOM_BAR_HEIGHT = 80;

export const bottomAppBar = declareNode({
  props: { children: nodes, color },
  ignored: { height: `The bar is always ${BOTTOM_BAR_HEIGHT} high; use a container.` },
  layout(context) {
    const { children } = context.props;
    context.place(
      context.implied({ type: 'row', crossAxisAlignment: 'center', children }),
      fix(narrow(tighten(context.constraints), 32), undefined, BOTTOM_BAR_HEIGHT),
    );
    return { fillsX: 'must', height: BOTTOM_BAR_HEIGHT };
  },
});

export const banner = declareNode({
  props: { message: text.default(''), icon, actions: labelledActions },
  layout: () => ({ fillsX: 'must' }),
  texts: ({ message, actions }) => [message, ...actions.map(({ label }) => label)],
  controls: ({ actions }) => actions.map((action) => tapControl(action.label, action)),
});
