import { onTestFinished } from 'vitest';
import { startSandbox } from '../index.ts';

/** Starts a widget under a host that records all it hears. `services` answers calls by method. */
export function startWidget(source, { services = {}, storage = new Map(), ...options } = {}) {
  const heard = {
    order: [],
    trees: [],
    errors: [],
    logs: [],
    calls: [],
    diagnostics: [],
    scenes: [],
    restarts: 0,
    unhandled: [],
    loaded: false,
    title: undefined,
    state: undefined,
    storage,
  };
  const sandbox = startSandbox(
    // A generous turn, so that a loaded machine does not fail tests that are not about time.
    { source, clock: {}, ...options, limits: { turnMs: 10_000, ...options.limits } },
    {
      call(call) {
        heard.calls.push([call.method, call.args]);
        return services[call.method]?.(call);
      },
      stored: () => Object.fromEntries(storage),
      store(key, value) {
        heard.order.push(`store ${key}`);
        storage.set(key, value);
      },
      render(tree) {
        heard.order.push('render');
        heard.trees.push(tree);
      },
      error: (error) => heard.errors.push(error),
      restart(unhandled) {
        heard.restarts++;
        heard.unhandled = unhandled;
      },
      loaded: () => (heard.loaded = true),
      log: (line) => heard.logs.push(line),
      diagnostic: ({ code }) => heard.diagnostics.push(code),
      title: (title) => (heard.title = title),
      exportState: (state) => (heard.state = state),
      nodeCommand: ({ nodeId, command, args }) =>
        heard.scenes.push({ sceneId: nodeId, command, args }),
    },
  );
  onTestFinished(() => sandbox.dispose());
  return Object.assign(heard, {
    sandbox,
    lines: () => heard.logs.map(({ text }) => text),
    async send(actionId, payload) {
      sandbox.dispatch(actionId, payload);
      await sandbox.settled();
    },
  });
}

export async function runWidget(source, options) {
  const widget = startWidget(source, options);
  await widget.sandbox.settled();
  return widget;
}

/** The value of an expression in a widget, through JSON. */
export async function evaluate(expression, options) {
  const { state, errors } = await runWidget(
    `(async () => jsr.exportState({ value: await (${expression}) }))()`,
    options,
  );
  if (errors.length > 0) throw new Error(errors[0].message);
  return state.value;
}
