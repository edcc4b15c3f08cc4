import { declareNode, type Sizing } from '../../declare-node.ts';
import type { Control } from '../../inspect/control.ts';
import { either, list, shape } from '../../props/composites.ts';
import { actionsFor, event } from '../../props/events.ts';
import { icon } from '../../props/icon.ts';
import { integer, text } from '../../props/scalars.ts';

const onChange = event.or('onChanged', 'onSelected');

/** What picking a destination or a menu item sends. */
export const choiceActions = (props: { onChange: string | undefined }, value: string | number) =>
  actionsFor(props.onChange, { value });

/** The index of the destination that shows as selected. */
export const selectedDestination = (props: { selectedIndex: number; destinations: unknown[] }) =>
  Math.max(0, Math.min(props.selectedIndex, props.destinations.length - 1));

const navigation = (sizing: Sizing<undefined>, showsLabels: boolean) =>
  declareNode({
    props: {
      destinations: list(shape({ icon: icon.default('info'), label: text.default('') })).default(
        [],
      ),
      selectedIndex: integer.default(0),
      onChange: onChange.doc('Sends {value: index}.'),
    },
    layout: ({ props }) => (props.destinations.length > 0 ? sizing : {}),
    texts: ({ destinations }) => (showsLabels ? destinations.map(({ label }) => label) : []),
    controls: (props) =>
      props.destinations.map(({ label, icon }, index): Control => ({
        kind: 'option',
        name: label || icon,
        actions: choiceActions(props, index),
      })),
  });

export const navigationBar = navigation({ fillsX: 'must', height: 80 }, true);

export const navigationRail = navigation({ width: 80, fillsY: 'must' }, false);

const menuItem = either(
  shape({ value: text.or('label').default(''), label: text, icon }).map((item) => ({
    ...item,
    label: item.label ?? item.value,
  })),
  text.map((value) => ({ value, label: value, icon: undefined })),
);

export const popupMenu = declareNode({
  props: {
    items: list(menuItem).default([]),
    icon: icon.default('more_vert'),
    onChange: onChange.doc('Sends {value}, as a string.'),
  },
  controls: (props) =>
    props.items.map(({ label, value }) => ({
      kind: 'option',
      name: label,
      actions: choiceActions(props, value),
    })),
});
