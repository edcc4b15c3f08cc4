import type { Asker, Prompts, SecretGrant } from '@fa-widget/core';

/**
 * What the pretend user does. `name` renames the secret, and `persisted: false` keeps it for this
 * session only. `never` leaves the prompt open until it is aborted. An `Error` is thrown.
 */
export type MockSecretAnswer =
  { value: string; name?: string; persisted?: boolean } | 'decline' | 'never' | Error;

/** One showing of the prompt. It never holds the value. */
export interface MockSecretRequest {
  name: string;
  reason: string;
  asker: Asker;
  outcome: 'open' | 'granted' | 'declined' | 'failed' | 'aborted';
}

export interface MockSecretPrompt {
  /** Serves as `requestSecretTool`'s `callback`. */
  (name: string, reason: string, context?: { signal?: AbortSignal }): Promise<SecretGrant | null>;
  readonly requests: readonly MockSecretRequest[];
  /** Answers a session's secret prompts, in place of `<fa-secret-prompt>`. Returns the way to stop. */
  attach(session: { prompts: Prompts }): () => void;
}

/**
 * A secret prompt that gives `answers` in turn, and repeats the last. With none, it declines.
 *
 * @example mockSecretPrompt('decline', { value: 'ghp_test', name: 'GH_TOKEN' }).attach(session);
 */
export function mockSecretPrompt(...answers: MockSecretAnswer[]): MockSecretPrompt {
  const requests: MockSecretRequest[] = [];

  async function show(asked: Omit<MockSecretRequest, 'outcome'>, signal?: AbortSignal) {
    const answer = answers[requests.length] ?? answers.at(-1) ?? 'decline';
    const request: MockSecretRequest = { ...asked, outcome: 'open' };
    requests.push(request);
    if (answer === 'never' && !signal?.aborted) {
      await new Promise((resolve) => signal?.addEventListener('abort', resolve, { once: true }));
    }
    if (answer === 'never' || answer === 'decline') {
      request.outcome = answer === 'never' ? 'aborted' : 'declined';
      return null;
    }
    if (answer instanceof Error) {
      request.outcome = 'failed';
      throw answer;
    }
    request.outcome = 'granted';
    const { value, name = asked.name, persisted = true } = answer;
    return { name, value, persisted };
  }

  const callback = (name: string, reason: string, context?: { signal?: AbortSignal }) =>
    show({ name, reason, asker: { kind: 'agent' } }, context?.signal);

  const attach: MockSecretPrompt['attach'] = ({ prompts }) =>
    prompts.serve('secret', async (request, { signal }) => {
      const grant = await show(request, signal);
      return grant && { name: grant.name, value: grant.value, persist: grant.persisted };
    });

  return Object.assign(callback, { requests, attach });
}
