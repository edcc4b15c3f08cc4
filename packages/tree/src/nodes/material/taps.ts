import type { Control } from '../../inspect/control.ts';
import { list, shape } from '../../props/composites.ts';
import { actionsFor, event, payload } from '../../props/events.ts';
import type { Values } from '../../props/prop.ts';
import { text } from '../../props/scalars.ts';

export const tap = { onTap: event, payload };
export type Tap = Values<typeof tap>;

export const tapActions = (props: Tap) => actionsFor(props.onTap, props.payload);

export const tapControl = (name: string | undefined, props: Tap): Control => ({
  kind: 'tap',
  name,
  actions: tapActions(props),
});

/** The text buttons of a banner or dialog. */
export const labelledActions = list(shape({ label: text.default(''), ...tap })).default([]);
