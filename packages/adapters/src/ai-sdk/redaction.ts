import { messageOf, type Redaction } from '@fa-widget/core';
import { redactRequest } from '../redact-request.ts';

export interface RedactionMiddleware {
  specificationVersion: 'v3';
  transformParams: <Params extends object>(options: { params: Params }) => Promise<Params>;
}

/** For `wrapLanguageModel`: masks secrets in every request to the model. */
export function aiSdkRedaction(
  secrets: Redaction & { ready?: Promise<void> },
): RedactionMiddleware {
  return {
    specificationVersion: 'v3',
    async transformParams({ params }) {
      // The first request after a restart would otherwise overtake the saved secrets.
      await secrets.ready;
      return redactRequest(params, secrets);
    },
  };
}

type Execute = (...args: never[]) => unknown;

const isStream = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

function redactExecute(execute: Execute, secrets: Redaction): Execute {
  // A new error, because the old one's stack and cause may hold the value too.
  const fail = (error: unknown): never => {
    throw new Error(secrets.redact(messageOf(error)));
  };
  async function* redactEach(outputs: AsyncIterable<unknown>) {
    try {
      for await (const output of outputs) yield secrets.redactJson(output);
    } catch (error) {
      fail(error);
    }
  }
  return (...args) => {
    try {
      const output = execute(...args);
      if (isStream(output)) return redactEach(output);
      return Promise.resolve(output).then(secrets.redactJson, fail);
    } catch (error) {
      return fail(error);
    }
  };
}

/** Your own AI SDK tools, with secrets masked in whatever they return, stream or throw. */
export function redactAiSdkTools<Tools extends Record<string, object>>(
  tools: Tools,
  secrets: Redaction,
): Tools {
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => {
      const { execute } = tool as { execute?: Execute };
      return [
        name,
        execute ? { ...tool, execute: redactExecute(execute.bind(tool), secrets) } : tool,
      ];
    }),
  ) as Tools;
}
