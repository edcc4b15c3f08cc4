import { declareNode } from '../../declare-node.ts';
import { fix, loosen, tighten } from '../../layout/constraints.ts';
import { list } from '../../props/composites.ts';
import { event } from '../../props/events.ts';
import { integer, length, text } from '../../props/scalars.ts';
import { node, nodes } from '../../props/slots.ts';
import { choiceActions } from './choices.ts';

const OWN_SELECTION = 'A tabBar keeps its own selection; use a segmentedButton to control one.';

export const tabBar = declareNode({
  props: {
    tabs: list(text.default('')).default([]),
    children: nodes.doc('One page per tab.'),
    selectedIndex: integer.doc('A new value opens that tab.').webOnly(),
    onChange: event.or('onChanged').doc('Sends {value: index}.').webOnly(),
  },
  ignored: { selectedIndex: OWN_SELECTION, onChange: OWN_SELECTION, onChanged: OWN_SELECTION },
  layout(context) {
    const { length } = context.props.tabs;
    const page = tighten(context.constraints);
    for (const child of context.children().slice(0, length)) context.place(child, page);
    return length > 0 ? { fillsX: 'must', fillsY: 'must' } : {};
  },
  texts: ({ tabs }) => tabs,
  controls: (props) =>
    props.tabs.map((name, index) => ({
      kind: 'option',
      name,
      actions: choiceActions(props, index),
    })),
});

const PANEL_WIDTH = 304;

export const drawer = declareNode({
  props: { child: node, drawer: node.doc('The panel.') },
  layout(context) {
    context.place(context.child(), loosen(context.constraints));
    context.place(context.child('drawer'), fix(context.constraints, PANEL_WIDTH, 0));
    return { fillsX: 'must', fillsY: 'must', detail: { panelWidth: PANEL_WIDTH } };
  },
});

export const carousel = declareNode({
  props: {
    children: nodes,
    itemExtent: length.default(200).doc('The width of an item.'),
    shrinkExtent: length.default(0).doc('The least that it narrows to.'),
  },
  layout(context) {
    const { constraints, props } = context;
    const item = fix(constraints, props.itemExtent, 0);
    for (const child of context.children()) context.place(child, item);
    if (props.children.length === 0) return {};
    return {
      fillsX: 'must',
      fillsY: true,
      height: constraints.y === 'unbounded' ? 220 : undefined,
    };
  },
});
