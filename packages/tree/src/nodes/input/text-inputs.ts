import { declareNode } from '../../declare-node.ts';
import type { Control } from '../../inspect/control.ts';
import { actionsFor, event } from '../../props/events.ts';
import { boolean, choice, integer, string, wholeText, words } from '../../props/scalars.ts';
import { textStyle } from '../../props/text-style.ts';
import {
  alwaysEnabled,
  availability,
  changeActions,
  errorText,
  isEnabled,
  label,
  type Availability,
} from './common.ts';

const hint = words.alias('placeholder').default('');
const onChange = event.or('onChanged').doc('Sends {value} on each edit.');
const onSubmit = event.doc('Sends {value} on Enter.');

const fieldProps = {
  initialValue: wholeText.or('value').default('').doc('A new value replaces what the user typed.'),
  hint,
  style: textStyle,
  storageKey: string.or('id', 'name').doc('Each edit also sends _field with {key, value}.'),
  onChange,
  onSubmit,
  label,
  errorText,
  keyboardType: choice(
    'text',
    'number',
    'decimal',
    'phone',
    'email',
    'emailAddress',
    'url',
    'date',
    'time',
  )
    .doc(
      "Chooses the on-screen keyboard. The value is still any string. On a textField, date and time give the browser's picker, and 'YYYY-MM-DD' or 'HH:MM'.",
    )
    .webOnly(),
  autofocus: boolean
    .doc('Takes the focus when it appears, if the focus is already in the widget.')
    .webOnly(),
  ...availability,
};

interface Field extends Availability {
  label?: string | undefined;
  errorText?: string | undefined;
  hint: string;
  storageKey?: string | undefined;
  onChange: string | undefined;
  onSubmit?: string | undefined;
  onSubmitted?: string | undefined;
}

export const editActions = (props: Field, value: string) => [
  ...(props.storageKey && isEnabled(props)
    ? actionsFor('_field', { key: props.storageKey, value })
    : []),
  ...changeActions(props, value),
];

/** A search bar only submits. The other fields first repeat the edit. */
export function submitActions(props: Field, value: string) {
  if (!isEnabled(props)) return [];
  return 'onSubmitted' in props
    ? actionsFor(props.onSubmitted, { value })
    : [...editActions(props, value), ...actionsFor(props.onSubmit, { value })];
}

const controls = (props: Field): Control[] => [
  {
    kind: 'field',
    name: props.label || props.hint || (props.storageKey ?? ''),
    edit: (value) => editActions(props, value),
    submit: (value) => submitActions(props, value),
  },
];

const ignored = {
  ...alwaysEnabled,
  label: 'Use hint, or put a text node above the field.',
  keyboardType: 'Check the text in the handler.',
  maxLength: 'Check the text in the handler.',
  onSubmitted: 'Use onSubmit.',
};

const texts = ({ label, errorText }: Field) => [label, errorText || undefined];

const layout = () => ({ fillsX: 'must' as const });

export const textField = declareNode({
  props: { ...fieldProps, obscure: boolean.default(false).doc('Masks the text.') },
  ignored: { ...ignored, obscureText: 'Use obscure.' },
  layout,
  texts,
  controls,
});

const lines = integer.map((count) => Math.max(1, count));

export const textArea = declareNode({
  props: { ...fieldProps, minLines: lines.default(3), maxLines: lines.default(8) },
  ignored,
  layout,
  texts,
  controls,
});

export const searchBar = declareNode({
  props: {
    initialValue: fieldProps.initialValue.webOnly(),
    hint,
    onChange,
    onSubmitted: onSubmit,
    ...availability,
  },
  ignored: { onSubmit: 'Use onSubmitted.', value: 'Use a textField.' },
  layout: () => ({ width: 800 }),
  controls,
});
