import { isObject } from '@fa-widget/core';
import { CallIds } from '../call-ids.ts';

interface ModelPart {
  type: string;
  id?: string;
  toolCallId?: string;
}

interface Params {
  prompt: readonly { content: unknown }[];
}

export interface CallIdMiddleware {
  specificationVersion: 'v3';
  wrapGenerate: <Result extends { content: readonly { type: string }[] }>(options: {
    doGenerate: () => PromiseLike<Result>;
    params: Params;
  }) => Promise<Result>;
  wrapStream: <Result extends { stream: ReadableStream<{ type: string }> }>(options: {
    doStream: () => PromiseLike<Result>;
    params: Params;
  }) => Promise<Result>;
}

function renamer({ prompt }: Params): (part: ModelPart) => ModelPart {
  const earlier = prompt.flatMap(({ content }) => content).filter(isObject);
  const ids = new CallIds(earlier.map(({ toolCallId }) => toolCallId as string | undefined));
  return (part) => {
    const { type, id, toolCallId } = part;
    if (type === 'tool-input-start') return { ...part, id: ids.begun(id!) };
    if (type.startsWith('tool-input-')) return { ...part, id: ids.latest(id!) };
    if (toolCallId === undefined) return part;
    return {
      ...part,
      toolCallId: type === 'tool-call' ? ids.whole(toolCallId) : ids.latest(toolCallId),
    };
  };
}

/**
 * For `wrapLanguageModel`: renames a call whose id the conversation has used. `connectAiSdkChat`
 * does that too, but not for the steps that your server or `aiSdkTools` takes without it.
 */
export const aiSdkUniqueCallIds = (): CallIdMiddleware => ({
  specificationVersion: 'v3',
  async wrapGenerate({ doGenerate, params }) {
    const result = await doGenerate();
    return { ...result, content: result.content.map(renamer(params)) };
  },
  async wrapStream({ doStream, params }) {
    const result = await doStream();
    const rename = renamer(params);
    const renaming = new TransformStream<ModelPart, ModelPart>({
      transform: (part, controller) => controller.enqueue(rename(part)),
    });
    return { ...result, stream: result.stream.pipeThrough(renaming) };
  },
});
