import { isObject } from '@fa-widget/core';
import type { CallContext } from '@fa-widget/runtime';

export const ANSWER_KEYS = ['$resolve', '$reject', '$delay', '$sequence'];

export type Clock = Pick<CallContext, 'delay'>;

interface ScriptedAnswer {
  $resolve?: unknown;
  $reject?: string;
  $delay?: number;
  $sequence?: unknown[];
}

/** Whether a mock says how to answer, or is itself the answer. */
export const isScripted = (answer: unknown): answer is ScriptedAnswer =>
  isObject(answer) && ANSWER_KEYS.some((key) => key in answer);

/** Turns a scenario's mock into the function that answers each call. */
export function answerer(answer: unknown): (clock: Clock) => Promise<unknown> {
  if (!isScripted(answer)) return () => Promise.resolve(answer);
  const { $resolve = null, $reject, $delay, $sequence } = answer;
  const turns = $sequence?.map(answerer);
  return async (clock) => {
    const turn = turns && (turns.length > 1 ? turns.shift() : turns[0]);
    if ($delay) await clock.delay($delay);
    if ($reject !== undefined) throw new Error($reject);
    return turn ? turn(clock) : $resolve;
  };
}
