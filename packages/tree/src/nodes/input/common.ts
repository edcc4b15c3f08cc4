import { actionsFor, event } from '../../props/events.ts';

const NO_DISABLED_PROP = 'Leave the event prop out, or ignore the action in the handler.';

/** No input node reads these. */
export const alwaysEnabled = { disabled: NO_DISABLED_PROP, enabled: NO_DISABLED_PROP };

export const onChange = event.or('onChanged', 'onTap').doc('Sends {value}.');

export const changeActions = (props: { onChange: string | undefined }, value: unknown) =>
  actionsFor(props.onChange, { value });
