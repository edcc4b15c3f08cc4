import { declareNode } from '../../declare-node.ts';
import { color } from '../../props/color.ts';
import { number } from '../../props/scalars.ts';
import { alwaysEnabled, changeActions, onChange } from './common.ts';

/** `value` within the slider's range. A range that is upside down has only its `min`. */
export const withinRange = ({ min, max }: { min: number; max: number }, value: number) =>
  Math.max(min, Math.min(max, value));

export const slider = declareNode({
  props: {
    value: number.default(0),
    min: number.default(0),
    max: number.default(1),
    color,
    onChange: onChange.doc('Sends {value}. Without it the slider is disabled.'),
  },
  ignored: { ...alwaysEnabled, divisions: 'Round the value in the handler.' },
  layout: ({ constraints }) => (constraints.x === 'unbounded' ? { width: 192 } : { fillsX: true }),
  controls: (props) => [
    {
      kind: 'value',
      name: undefined,
      choose: (value) => changeActions(props, withinRange(props, Number(value))),
    },
  ],
});
