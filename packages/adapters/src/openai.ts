import type { ToolDefinition } from '@fa-widget/core';
import { providerAdapter, type ProviderAdapter } from './provider-adapter.ts';

/** Never strict: that mode cannot express the free-form `initialState`. */
type OpenAiFunction = ToolDefinition & { strict: false };

const toFunction = ({ name, description, parameters }: ToolDefinition): OpenAiFunction => ({
  name,
  description,
  parameters,
  strict: false,
});

interface FunctionCall {
  type: 'function_call';
  call_id: string;
  name: string;
  arguments: string;
}

const isFunctionCall = (item: { type: string }): item is FunctionCall =>
  item.type === 'function_call';

/** For OpenAI's Responses API. A reply is the response; an answer is an item of the next `input`. */
export const openAiResponses: ProviderAdapter<
  OpenAiFunction & { type: 'function' },
  { output: readonly { type: string }[] },
  { type: 'function_call_output'; call_id: string; output: string }
> = /* @__PURE__ */ providerAdapter({
  tool: (definition) => ({ type: 'function', ...toFunction(definition) }),
  calls: ({ output }) =>
    output
      .filter(isFunctionCall)
      .map((call) => ({ id: call.call_id, name: call.name, arguments: call.arguments })),
  result: ({ toolCallId, text }) => ({
    type: 'function_call_output',
    call_id: toolCallId,
    output: text,
  }),
});

/** For Chat Completions. A reply is a choice's `message`; an answer is a `tool` message. */
export const openAiChat: ProviderAdapter<
  { type: 'function'; function: OpenAiFunction },
  { tool_calls?: readonly { id: string; function?: { name: string; arguments: string } }[] | null },
  { role: 'tool'; tool_call_id: string; content: string }
> = /* @__PURE__ */ providerAdapter({
  tool: (definition) => ({ type: 'function', function: toFunction(definition) }),
  calls: ({ tool_calls }) =>
    (tool_calls ?? []).flatMap(({ id, function: called }) =>
      called ? [{ id, name: called.name, arguments: called.arguments }] : [],
    ),
  result: ({ toolCallId, text }) => ({ role: 'tool', tool_call_id: toolCallId, content: text }),
});
