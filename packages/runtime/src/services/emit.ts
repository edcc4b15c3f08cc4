import { builtIn } from './access.ts';
import { anything, filledText } from './arguments.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const eventName = filledText.with({ required: true }).map((name) => {
  if (!name) throw new Refusal('emit-no-name', 'emit requires an event name');
  return name;
});

export const emitService: Service = {
  title: 'The agent',
  methods: [
    declareMethod({
      name: 'fa.emit',
      doc: 'Sends the agent `[widget <title>] <event> <payload as JSON>`. `emitted` is false in an app, and past the rate limit.',
      ...builtIn,
      local: true,
      args: { event: eventName, payload: anything('object').with({ sent: 'orEmpty' }) },
      stubs: [{ takes: ['event', 'payload'] }],
      resolves: '{ emitted: boolean }',
      run: (caller, { event, payload }) => ({ emitted: caller.emit(event, payload) }),
    }),
  ],
};
