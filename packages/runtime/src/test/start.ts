import { onTestFinished } from 'vitest';
import { PERMISSIONS, runWidget } from '../index.ts';

/** Noon UTC on Wednesday 15 January 2025, where the virtual clock starts. */
export const NOW = Date.UTC(2025, 0, 15, 12);

/** Draws a line, and runs each action's id as an expression, exporting how that ended. */
export const CONSOLE = `
  jsr.render({ type: 'text', data: 'ready' });
  var outcomes = {};
  jsr.onEvent(function (code, payload) {
    if (code === 'state.sync') return console.log(JSON.stringify(payload));
    function note(outcome) { outcomes[payload.id] = outcome; jsr.exportState(outcomes); }
    new Promise(function (resolve) { resolve((0, eval)(code)); }).then(
      function (value) { note({ value: value }); },
      function (error) { note({ error: error.message }); }
    );
  });`;

let lastId = 0;

/** A settled widget on the virtual clock, disposed of with the test. */
export async function start(options = {}) {
  const widget = runWidget({ source: CONSOLE, title: 'Demo', clock: {}, ...options });
  onTestFinished(() => widget.dispose());
  await widget.settled();
  return widget;
}

/** As `start`, with every flag on. */
export const startWith = (backends, options = {}) =>
  start({ backends, permissions: PERMISSIONS, ...options });

/** Evaluates `code` in the widget. The result reads `{value}`, `{error}`, or nothing while pending. */
export async function begin(widget, code) {
  const id = ++lastId;
  widget.dispatch(code, { id });
  await widget.settled();
  return () => widget.state.exportedState?.[id];
}

export const outcomeOf = async (widget, code) => (await begin(widget, code))();

export async function valueOf(widget, code) {
  const outcome = await outcomeOf(widget, code);
  if (!outcome || 'error' in outcome) throw new Error(`${code}: ${outcome?.error ?? 'pending'}`);
  return outcome.value;
}

/** The text that the widget's promise rejected with, and the code in the call log. */
export async function refusalOf(widget, code) {
  const outcome = await outcomeOf(widget, code);
  return [widget.log().calls.at(-1)?.error?.code, outcome?.error];
}

export const codesOf = (entries) => entries.map(({ code }) => code);
export const never = () => new Promise(() => {});
