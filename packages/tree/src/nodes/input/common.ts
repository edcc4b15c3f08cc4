import { actionsFor, event } from '../../props/events.ts';
import { prop } from '../../props/prop.ts';
import { boolean, words } from '../../props/scalars.ts';

const NO_DISABLED_PROP = 'Leave the event prop out, or ignore the action in the handler.';

/** Fa reads neither on an input node. */
export const alwaysEnabled = { disabled: NO_DISABLED_PROP, enabled: NO_DISABLED_PROP };

export const availability = {
  enabled: boolean
    .default(true)
    .doc('false greys the control out, and it sends nothing.')
    .webOnly(),
  disabled: boolean.doc('The opposite of enabled.').webOnly(),
};

export interface Availability {
  enabled?: boolean | undefined;
  disabled?: boolean | undefined;
}

export const isEnabled = ({ enabled, disabled }: Availability) => enabled !== false && !disabled;

export const label = words
  .alias('labelText')
  .doc('Shown above the control, and its name.')
  .webOnly();

export const errorText = prop(words.kind, (value) => (value === false ? '' : words.read(value)))
  .doc('Shown below the control, and read out. false shows none.')
  .webOnly();

export const onChange = event.or('onChanged', 'onTap').doc('Sends {value}.');

export const changeActions = (
  props: Availability & { onChange: string | undefined },
  value: unknown,
) => (isEnabled(props) ? actionsFor(props.onChange, { value }) : []);
