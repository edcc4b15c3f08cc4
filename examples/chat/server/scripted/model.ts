import { generateId, simulateReadableStream, type wrapLanguageModel } from 'ai';
import { nextReply, type Reply } from './script.ts';

type Model = ReturnType<typeof wrapLanguageModel>;
export type CallOptions = Parameters<Model['doStream']>[0];
type Part =
  Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer P> ? P : never;

const NO_USAGE = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

function* partsOf({ text, call }: Reply): Generator<Part> {
  const id = generateId();
  yield { type: 'text-start', id };
  for (const delta of text.split(/(?<= )/)) yield { type: 'text-delta', id, delta };
  yield { type: 'text-end', id };
  if (call) {
    const input = JSON.stringify(call.input);
    const toolCallId = generateId();
    yield { type: 'tool-input-start', id: toolCallId, toolName: call.tool };
    for (const delta of input.match(/.{1,80}/gu)!)
      yield { type: 'tool-input-delta', id: toolCallId, delta };
    yield { type: 'tool-input-end', id: toolCallId };
    yield { type: 'tool-call', toolCallId, toolName: call.tool, input };
  }
  const finishReason = { unified: call ? 'tool-calls' : 'stop', raw: undefined } as const;
  yield { type: 'finish', finishReason, usage: NO_USAGE };
}

/** Stands in for a provider. Everything round it is what a real model meets. */
export const scriptedModel: Model = {
  specificationVersion: 'v3',
  provider: 'example',
  modelId: 'scripted model',
  supportedUrls: {},
  doGenerate: () => Promise.reject(new Error('The scripted model only streams.')),
  doStream: async (options) => ({
    stream: simulateReadableStream({
      chunks: [...partsOf(nextReply(options))],
      chunkDelayInMs: 18,
    }),
  }),
};
