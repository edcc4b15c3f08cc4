import { optionalText } from './arguments.ts';
import type { Methods } from './method.ts';
import { Refusal } from './refusal.ts';

export const emitMethods: Methods = {
  emit(args, { caller }) {
    const event = optionalText(args, 'event');
    if (!event?.trim()) throw new Refusal('emit-no-name', 'emit requires an event name');
    return { emitted: caller.emit(event, args.payload) };
  },
};
