import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { boolean, text, words } from '../../props/scalars.ts';
import {
  alwaysEnabled,
  availability,
  changeActions,
  errorText,
  label,
  onChange as anyChange,
  type Availability,
} from './common.ts';

const onChange = anyChange.doc('Sends {value}. Without it the control is disabled.');
const value = boolean.default(false);

const texts = ({ label, errorText }: Record<'label' | 'errorText', string | undefined>) => [
  label,
  errorText || undefined,
];

export const toggleActions = (
  props: Availability & { onChange: string | undefined; value: boolean },
) => changeActions(props, !props.value);

export const toggle = declareNode({
  props: {
    value,
    color: color.doc('Of the thumb when on.'),
    onChange,
    label: label.doc('Shown beside the switch, and its name.'),
    errorText,
    ...availability,
  },
  ignored: { ...alwaysEnabled, label: 'Put the switch in a row with a text node.' },
  texts,
  controls: (props) => [{ kind: 'toggle', name: props.label, actions: toggleActions(props) }],
});

export const checkbox = declareNode({
  props: {
    value,
    label: words,
    color: color.doc('The fill when ticked.'),
    onChange,
    errorText,
    ...availability,
  },
  ignored: alwaysEnabled,
  texts,
  controls: (props) => [{ kind: 'toggle', name: props.label, actions: toggleActions(props) }],
});

interface Radio extends Availability {
  value: string | undefined;
  groupValue: string | undefined;
  onChange: string | undefined;
}

export const isRadioSelected = ({ value, groupValue }: Radio) =>
  value !== undefined && value === groupValue;

export const radioActions = (props: Radio) =>
  isRadioSelected(props) ? [] : changeActions(props, props.value ?? '');

export const radio = declareNode({
  props: {
    value: text.doc('Sent as a string.'),
    groupValue: text,
    label: words,
    onChange,
    ...availability,
  },
  ignored: alwaysEnabled,
  texts: ({ label }) => [label],
  controls: (props) => [{ kind: 'option', name: props.label, actions: radioActions(props) }],
});
