import { isObject } from '@fa-widget/core';
import { type BridgeCall, OLDER_NAMES } from '@fa-widget/runtime';
import type { Scenario } from '@fa-widget/testing';
import { isScripted } from '@fa-widget/testing/driver';
import { sameJson } from './name-step.ts';
import { STAND_IN } from './scenario-secrets.ts';

/** The player answers these itself, from the folder, the scenario's keys and the widget's memory. */
const UNMOCKED = /^(emit|loadAsset|openUrl|copy|download|keys\..*|secrets\..*)$/;
/** Any other refusal comes before a backend is asked, and will come again. */
const BACKEND_FAILURES = ['fetch-failed', 'bridge-backend-failed', 'bridge-timed-out'];

/** `scenario` with mocks that give the answers that these calls got. Its own mocks stay. */
export function withAnswers(scenario: Scenario, calls: BridgeCall[]): Scenario {
  const { fetch = {}, fa = {} } = scenario.mock ?? {};
  const urls = Object.keys(fetch).map((url) => new URL(url).href);
  const methods = Object.keys(fa).map((method) => OLDER_NAMES.get(method) ?? method);
  const answered = calls.filter(
    ({ method, status, error }) =>
      !UNMOCKED.test(method) &&
      !methods.includes(method) &&
      (status === 'resolved' || (error && BACKEND_FAILURES.includes(error.code))),
  );
  const newFetch = mocksBy(answered, ({ method, args }) => {
    const url = method === 'fetchJson' ? new URL(String(args.url).trim()).href : undefined;
    return url && !urls.includes(url) ? url : undefined;
  });
  const newFa = mocksBy(answered, ({ method }) => (method === 'fetchJson' ? undefined : method));
  const mock = {
    ...scenario.mock,
    ...(newFetch && { fetch: { ...fetch, ...newFetch } }),
    ...(newFa && { fa: { ...fa, ...newFa } }),
  };
  const prompts = scenario.secretPrompt || methods.includes('keys.request') ? [] : promptsOf(calls);
  return {
    ...scenario,
    ...(prompts.length > 0 && { secretPrompt: prompts.length > 1 ? prompts : prompts[0] }),
    ...(Object.keys(mock).length > 0 && { mock }),
  };
}

function mocksBy(calls: BridgeCall[], keyOf: (call: BridgeCall) => string | undefined) {
  const answers = new Map<string, unknown[]>();
  for (const call of calls) {
    const key = keyOf(call);
    if (key) answers.set(key, [...(answers.get(key) ?? []), answerOf(call)]);
  }
  const mocks = [...answers].map(([key, turns]): [string, unknown] => {
    // The last of a sequence repeats.
    while (turns.length > 1 && sameJson(turns.at(-1), turns.at(-2))) turns.pop();
    return [key, turns.length > 1 ? { $sequence: turns } : turns[0]];
  });
  return mocks.length > 0 ? Object.fromEntries(mocks) : undefined;
}

function answerOf({ result, error }: BridgeCall): unknown {
  if (error) return { $reject: error.cause ?? error.message };
  return isScripted(result) ? { $resolve: result } : result;
}

const promptsOf = (calls: BridgeCall[]) =>
  calls
    .filter(({ method, error }) => method === 'keys.request' && error?.code !== 'permission-off')
    .map(({ status, args, result }) => {
      if (!isObject(result)) return status === 'pending' ? ('never' as const) : 'decline';
      const name = result.name as string;
      return { value: STAND_IN, ...(name !== args.name && { name }) };
    });
