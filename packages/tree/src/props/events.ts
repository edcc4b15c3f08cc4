import { prop, type WrittenObject } from './prop.ts';
import { object, text } from './scalars.ts';

/** What the widget's event handler is called with. */
export interface Action {
  actionId: string;
  payload: WrittenObject;
}

/** An event prop, whose value is the action id. */
export const event = prop({ is: 'event' }, text.read);

export const payload = object.doc('Sent with the tap.');

/** What an event prop sends: nothing if it is absent. */
export const actionsFor = (actionId: string | undefined, sent: WrittenObject = {}): Action[] =>
  actionId === undefined ? [] : [{ actionId, payload: sent }];
