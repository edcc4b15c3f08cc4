import { runWidget } from '@fa-widget/runtime';
import { createChatSession, createMemoryStore } from 'fa-widget-sdk';
import { expect, onTestFinished } from 'vitest';

export const eventually = (read) => expect.poll(read, { timeout: 25_000 });

/** Says hello while loading, then counts events in storage and reports each. */
export const COUNTER = `
  const draw = async () => jsr.render({ type: 'text', data: 'Count ' + (await jsr.storage.get('n') ?? 0) });
  jsr.onEvent(async () => {
    const n = (await jsr.storage.get('n')) + 1;
    jsr.storage.set('n', n);
    jsr.fa.emit('counted', { n });
    draw();
  });
  jsr.fa.emit('hello');
  draw();`;

/** One call outlasts any number of checks of the clock, so only ending the worker stops it. */
export const SLOW_BUILT_IN = 'const list = Array(5e5).fill(1); for (;;) list.indexOf(2);';

/** Runs a widget until the test ends. */
export function run(options) {
  // A generous turn, so that a loaded machine does not fail tests that are not about time.
  const widget = runWidget({
    clock: {},
    ...options,
    limits: { turnMs: 10_000, ...options.limits },
  });
  onTestFinished(() => widget.dispose());
  return widget;
}

export async function tap(widget, actionId = 'tap') {
  widget.touch();
  widget.dispatch(actionId);
  await widget.settled();
}

/** A chat session, with all that it has sent the model in `sent`. */
export function openChat(options) {
  const sent = [];
  const session = createChatSession({
    store: createMemoryStore(),
    trialBoot: false,
    deliver: (messages) => void sent.push(...messages.map(({ text }) => text)),
    ...options,
  });
  async function call(name, args) {
    const [result] = await session.runToolCalls([{ id: 'call', name, arguments: args }]);
    return result;
  }
  async function present(title, jsSource, host = {}) {
    await call('dynamic_message', { title, jsSource });
    const widget = run({ session, widgetId: session.widgets.at(-1).id, ...host });
    await widget.settled();
    return widget;
  }
  return { session, sent, call, present };
}
