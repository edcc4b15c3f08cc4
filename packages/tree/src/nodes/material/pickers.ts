import { declareNode } from '../../declare-node.ts';
import type { Control } from '../../inspect/control.ts';
import { actionsFor, event } from '../../props/events.ts';
import { string } from '../../props/scalars.ts';
import { dismissActions } from './overlays.ts';

/** `YYYY-MM-DD`, which sorts as it reads. As in Fa, a time is dropped and 30 February rolls over. */
const date = string.map((written) => {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]|$)/.exec(written.trim()) ?? [];
  const moment = new Date(0);
  moment.setUTCFullYear(Number(year), Number(month) - 1, Number(day));
  return /^\d{4}-\d\d-\d\d/.exec(moment.toJSON() ?? '')?.[0];
});

/** `HH:MM`, 24-hour and zero-padded. */
const time = string.map((written) =>
  /^([01]?\d|2[0-3]):([0-5]?\d)(?::|$)/
    .exec(written.trim())
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join(':'),
);

interface PickerEvents {
  onSelected: string | undefined;
  onDismiss: string;
}

export const pickActions = (props: PickerEvents, value: string | undefined) =>
  value === undefined ? [] : actionsFor(props.onSelected, { value });

/** The day nearest to `day` that the picker offers. */
export const clampDate = (day: string, range: { firstDate: string; lastDate: string }) =>
  [range.firstDate, day, range.lastDate].sort()[1]!;

const pickerControls = (
  props: PickerEvents,
  initial: string | undefined,
  read: (value: unknown) => string | undefined,
): Control[] => [
  { kind: 'value', name: undefined, choose: (value) => pickActions(props, read(value)) },
  { kind: 'tap', name: 'Cancel', actions: dismissActions(props) },
  // Without an initial value OK would send today or now, and a tree has no clock.
  ...(initial ? [{ kind: 'tap' as const, name: 'OK', actions: pickActions(props, initial) }] : []),
];

export const datePicker = declareNode({
  props: {
    initialDate: date.doc('YYYY-MM-DD; today by default.'),
    firstDate: date.default('1900-01-01').doc('YYYY-MM-DD.'),
    lastDate: date.default('2100-01-01').doc('YYYY-MM-DD.'),
    onSelected: event.doc("Sends {value: 'YYYY-MM-DD'}."),
    onDismiss: event.default('datePickerDismiss'),
  },
  controls: (props) =>
    pickerControls(props, props.initialDate && clampDate(props.initialDate, props), (value) => {
      const day = date.read(value);
      return day && clampDate(day, props) === day ? day : undefined;
    }),
});

export const timePicker = declareNode({
  props: {
    initialTime: time.doc('HH:MM; now by default.'),
    onSelected: event.doc("Sends {value: 'HH:MM'}, 24-hour."),
    onDismiss: event.default('timePickerDismiss'),
  },
  controls: (props) => pickerControls(props, props.initialTime, time.read),
});
