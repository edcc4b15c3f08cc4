import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { integer, number } from '../../props/scalars.ts';
import {
  alwaysEnabled,
  availability,
  changeActions,
  errorText,
  label,
  onChange,
} from './common.ts';

/** `value` within the slider's range. A range that is upside down has only its `min`. */
export const withinRange = ({ min, max }: { min: number; max: number }, value: number) =>
  Math.max(min, Math.min(max, value));

interface Scale {
  min: number;
  max: number;
  divisions: number | undefined;
  step: number | undefined;
}

/** The distance between two stops of a slider, if it has stops. */
export const stepOf = ({ min, max, divisions, step }: Scale) =>
  max > min ? (divisions ? (max - min) / divisions : step) : undefined;

/** The value nearest to `wanted` that the slider can take. */
export function nearestStop(scale: Scale, wanted: number) {
  const step = stepOf(scale);
  if (!step) return withinRange(scale, wanted);
  const stop = scale.min + Math.round((wanted - scale.min) / step) * step;
  // Or three steps of 0.1 would be 0.30000000000000004.
  return withinRange(scale, Number(stop.toFixed(10)));
}

export const slider = declareNode({
  props: {
    value: number.default(0),
    min: number.default(0),
    max: number.default(1),
    color,
    onChange: onChange.doc('Sends {value}. Without it the slider is disabled.'),
    divisions: integer
      .map((count) => (count > 0 ? count : undefined))
      .doc('The number of equal steps from min to max.')
      .webOnly(),
    step: number
      .map((size) => (size > 0 ? size : undefined))
      .doc('The distance between two stops, in place of divisions.')
      .webOnly(),
    label,
    errorText,
    ...availability,
  },
  ignored: { ...alwaysEnabled, divisions: 'Round the value in the handler.' },
  layout: ({ constraints }) => (constraints.x === 'unbounded' ? { width: 192 } : { fillsX: true }),
  texts: ({ label, errorText }) => [label, errorText || undefined],
  controls: (props) => [
    {
      kind: 'value',
      name: props.label,
      choose: (value) => changeActions(props, nearestStop(props, Number(value))),
    },
  ],
});
