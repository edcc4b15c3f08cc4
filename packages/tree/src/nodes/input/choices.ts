import { declareNode } from '../../declare-node.ts';
import { either, list, shape } from '../../props/composites.ts';
import { icon } from '../../props/icon.ts';
import type { Values } from '../../props/prop.ts';
import { boolean, text, words } from '../../props/scalars.ts';
import {
  alwaysEnabled,
  availability,
  changeActions,
  errorText,
  label,
  onChange,
} from './common.ts';

export interface Option {
  value: string;
  label: string;
  icon?: string;
}

const toOption = (item: Partial<Option> | string): Option =>
  typeof item === 'string'
    ? { value: item, label: item }
    : { ...item, value: item.value ?? '', label: item.label ?? item.value ?? '' };

const dropdownItem = shape({ value: text.or('id', 'label'), label: text.or('text') });

const dropdownProps = {
  items: list(either(dropdownItem, text).map(toOption)).or('options').default([]),
  value: text.doc(
    'Compared as a string. Without a match the hint shows, and on `fa` the first item.',
  ),
  hint: words.default('').doc('Shown while nothing is chosen.').webOnly(),
  expanded: boolean.default(true).doc('false hugs the widest item.'),
  onChange,
  label,
  errorText,
  ...availability,
};

/** The chosen item. Fa has no hint, and shows the first item as if it were chosen. */
export const shownItem = ({ items, value, hint }: Values<typeof dropdownProps>) =>
  items.find((item) => item.value === value) ?? (hint === undefined ? items[0] : undefined);

export const dropdown = declareNode({
  props: dropdownProps,
  ignored: { ...alwaysEnabled, hint: 'Make the hint the first item.' },
  layout: ({ props }) => ({ fillsX: props.expanded && props.items.length > 0 && 'must' }),
  texts: (props) => [
    props.label,
    shownItem(props)?.label ?? (props.hint || undefined),
    props.errorText || undefined,
  ],
  controls: (props) =>
    props.items.map(({ label, value }) => ({
      kind: 'option',
      name: label,
      actions: changeActions(props, value),
    })),
});

const segment = shape({ value: text.or('label'), label: text, icon });

const segmentedProps = {
  segments: list(either(segment, text).map(toOption)).default([]),
  selected: list(text)
    .doc('An array, even for a single choice.')
    .onWeb((several) =>
      either(
        several,
        text.map((one) => [one]),
      ).doc('The choice, or an array of them.'),
    )
    .default([]),
  multiSelect: boolean.default(false),
  onChange: onChange
    .or('onChanged', 'onSelected')
    .doc('Sends {value}: the choice, null when it is tapped again, or with multiSelect an array.'),
  ...availability,
};

export function segmentActions(props: Values<typeof segmentedProps>, tapped: string) {
  const others = [...new Set(props.selected)].filter((value) => value !== tapped);
  const wasSelected = props.selected.includes(tapped);
  if (props.multiSelect) return changeActions(props, wasSelected ? others : [...others, tapped]);
  return changeActions(props, wasSelected && others.length === 0 ? null : tapped);
}

export const segmentedButton = declareNode({
  props: segmentedProps,
  ignored: alwaysEnabled,
  texts: ({ segments }) => segments.map(({ label }) => label),
  controls: (props) =>
    props.segments.map(({ label, value }) => ({
      kind: 'option',
      name: label,
      actions: segmentActions(props, value),
    })),
});
