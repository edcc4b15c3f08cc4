import type { Extensions } from '@fa-widget/core';
import type { BridgeCall } from '@fa-widget/runtime';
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
import type { Move, Recorder } from './recorder.ts';
import { type Mask, maskValues, replaceSecrets, STAND_IN } from './scenario-secrets.ts';

const LONGEST_REPLAY_MS = 20_000;
const MOST_LISTED_STEPS = 5;

export interface Recording {
  scenario: Scenario;
  warning?: string;
}

const ENDS_OTHERWISE =
  'Played again, it ends with other texts or messages than you saw, and expects those. ' +
  'The widget may depend on the value of a secret, which is not saved, or on exact timing.';

/** Ways to write the moves, from the plainest to the most faithful. */
const DRAFTS = [
  { isTimed: false, isPlaced: false },
  { isTimed: true, isPlaced: false },
  { isTimed: true, isPlaced: true },
];

/** The steps of a draft, each with its move. Those in `unfound` could not be played by name. */
function draftOf(moves: Move[], { isTimed, isPlaced }: (typeof DRAFTS)[0], unfound: Set<Move>) {
  return moves.flatMap((move): { step: Step; move?: Move }[] => {
    const { wait, step, events, isApproximate } = move;
    const isNamed = step && !unfound.has(move) && !(isPlaced && isApproximate);
    return [
      ...(isTimed && wait > 0 ? [{ step: { wait } }] : []),
      ...(isNamed ? [{ step, move }] : events.map((event) => ({ step: event }))),
    ];
  });
}

/**
 * Turns what was recorded into a scenario. Each draft is played headless until one ends as the
 * widget did, with these `texts`. Its expectations come from that run, so it is known to pass.
 */
export async function finishRecording(
  source: WidgetSource,
  recorder: Recorder,
  texts: string[],
  maskKeys: Mask,
  extensions?: Extensions,
): Promise<Recording> {
  // All is taken now: the widget goes on while the drafts are played.
  const { passwords } = recorder;
  const disguise = passwords.disguise();
  const mask: Mask = (value) => disguise(maskKeys(value));
  const seen = mask([recorder.messages, texts].map((list) => [...list]));
  const setup = maskedSetup(recorder.setup, mask);
  const moves = recorder.moves(mask);
  const calls = [...recorder.calls.values()].map((call) => {
    const { args, result, error } = call;
    return { ...call, ...maskValues({ args, result, error }, mask) };
  });

  async function play(steps: Step[]) {
    const result = await replay(source, withAnswers(setup, calls), steps, extensions);
    if (passwords.isEmpty) return result;
    // The replay knows only stand-ins, so a call that it makes too holds no part of a password.
    const isInnocent = (call: BridgeCall) =>
      result.calls.some((other) => isSameCall(call, other)) ||
      (call.method !== 'fetchJson' && sameJson(passwords.maskTyped(call.args), call.args));
    return replay(source, withAnswers(setup, calls.filter(isInnocent)), steps, extensions);
  }

  let closest: ScenarioResult | undefined;
  let failed: ScenarioResult | undefined;
  const tried = new Set<string>();
  const unfound = new Set<Move>();
  for (let index = 0; index < DRAFTS.length; index++) {
    const draft = draftOf(moves, DRAFTS[index]!, unfound);
    const steps = draft.map(({ step }) => step);
    if (tried.has(JSON.stringify(steps))) continue;
    tried.add(JSON.stringify(steps));
    const result = await play(steps);
    if (result.updated && sameJson([result.messages, result.texts], seen))
      return recordingOf(result.updated);
    if (result.updated) closest ??= result;
    else failed = result;

    // A name may only need its time. If that does not help, this one step falls back.
    const stuck = draft[(result.failures.find(({ kind }) => kind === 'step')?.step ?? 0) - 1]?.move;
    const isLastChance = DRAFTS[index]!.isTimed || moves.every(({ wait }) => wait === 0);
    if (closest || !isLastChance || !stuck?.events.length) continue;
    unfound.add(stuck);
    index = -1;
  }
  if (closest) return recordingOf(closest.updated!, ENDS_OTHERWISE);
  throw new Error(`it cannot be played again. ${describeFailures(failed!).join(' ')}`);
}

const isSameCall = (a: BridgeCall, b: BridgeCall) =>
  a.method === b.method && sameJson(a.args, b.args);

function recordingOf(scenario: Scenario, ...warnings: string[]): Recording {
  const raw = scenario.steps!.flatMap((step, index) => ('event' in step ? [index + 1] : []));
  const more = raw.length > MOST_LISTED_STEPS ? ' and more' : '';
  const listed = `${raw.slice(0, MOST_LISTED_STEPS).join(', ')}${more}`;
  if (raw.length > 0) {
    warnings.push(
      `${raw.length > 1 ? `Steps ${listed} have` : `Step ${listed} has`} no name to be found by. ` +
        'Such a step is saved as an "event", which plays even when its control is gone.',
    );
  }
  return { scenario, ...(warnings.length > 0 && { warning: warnings.join(' ') }) };
}

function maskedSetup(setup: Scenario, mask: Mask): Scenario {
  const { title, initialState, mock, ...rest } = replaceSecrets(setup, () => STAND_IN);
  const mocks = mock && {
    ...maskValues(mock, mask),
    ...(mock.fa && { fa: maskValues(mock.fa, mask) }),
  };
  const own = { title: mask(title), ...rest, initialState: mask(initialState), mock: mocks };
  // Through JSON, which leaves out what is undefined.
  return JSON.parse(JSON.stringify(own)) as Scenario;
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
