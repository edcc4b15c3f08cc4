import type { Extensions } from '@fa-widget/core';
import {
  describeFailures,
  runScenario,
  type Scenario,
  type ScenarioResult,
  type Step,
  type WidgetSource,
} from '@fa-widget/testing';
import { sameJson } from './name-step.ts';
import { withAnswers } from './recorded-answers.ts';
import type { Recorder } from './recorder.ts';
import { replaceSecrets, STAND_IN } from './scenario-secrets.ts';

const LONGEST_REPLAY_MS = 20_000;

export type Mask = <Value>(value: Value) => Value;

export interface Recording {
  scenario: Scenario;
  warning?: string;
}

/**
 * Turns what was recorded into a scenario. Each draft is played headless until one ends as the
 * widget did, with these `texts`. Its expectations come from that run, so it is known to pass.
 */
export async function finishRecording(
  source: WidgetSource,
  recorder: Recorder,
  texts: string[],
  mask: Mask,
  extensions?: Extensions,
): Promise<Recording> {
  // All is taken now: the widget goes on while the drafts are played.
  const seen = mask([recorder.messages, texts].map((list) => [...list]));
  const setup = maskedSetup(recorder, mask);
  const drafts = recorder.drafts().map((steps) => steps.map((step) => maskValues(step, mask)));

  let closest: ScenarioResult | undefined;
  let failed: ScenarioResult | undefined;
  for (const [index, steps] of drafts.entries()) {
    if (sameJson(steps, drafts[index - 1])) continue;
    const result = await replay(source, setup, steps, extensions);
    if (!result.updated) failed = result;
    else if (sameJson([result.messages, result.texts], seen)) return { scenario: result.updated };
    else closest ??= result;
  }
  if (!closest)
    throw new Error(`it cannot be played again. ${describeFailures(failed!).join(' ')}`);
  return {
    scenario: closest.updated!,
    warning:
      'Played again, it ends with other texts or messages than you saw, and expects those. ' +
      `The widget may depend on a secret, which is now ${STAND_IN}, or on exact timing.`,
  };
}

const maskValues = <Fields extends object>(fields: Fields, mask: Mask) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, mask(value)])) as Fields;

function maskedSetup({ setup, calls }: Recorder, mask: Mask): Scenario {
  const masked = [...calls.values()].map((call) => {
    const { args, result, error } = call;
    return { ...call, ...maskValues({ args, result, error }, mask) };
  });
  const { title, initialState, mock, ...rest } = replaceSecrets(setup, () => STAND_IN);
  const mocks = mock && {
    ...maskValues(mock, mask),
    ...(mock.fa && { fa: maskValues(mock.fa, mask) }),
  };
  const own = { title: mask(title), ...rest, initialState: mask(initialState), mock: mocks };
  // Through JSON, which leaves out what is undefined.
  return withAnswers(JSON.parse(JSON.stringify(own)) as Scenario, masked);
}

async function replay(
  source: WidgetSource,
  setup: Scenario,
  steps: Step[],
  extensions?: Extensions,
) {
  const options = { update: true, timeout: LONGEST_REPLAY_MS, extensions };
  const scenario = { ...setup, steps };
  const result = await runScenario(source, scenario, options);
  if (result.ok || result.errors.length === 0) return result;
  // What the author did may be just how to provoke an error.
  return runScenario(
    source,
    { ...scenario, expect: { messages: [], texts: [''], errors: [] } },
    options,
  );
}
