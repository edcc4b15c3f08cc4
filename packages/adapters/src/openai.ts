import { isObject, type ToolDefinition } from '@fa-widget/core';
import { connectModel, type ConnectModel, type Dialect } from './model-loop.ts';
import { providerAdapter, type ProviderAdapter } from './provider-adapter.ts';

/** Never strict: that mode cannot express the free-form `initialState`. */
type OpenAiFunction = ToolDefinition & { strict: false };

const toFunction = ({ name, description, parameters }: ToolDefinition): OpenAiFunction => ({
  name,
  description,
  parameters,
  strict: false,
});

function isJsonObject(text: unknown): boolean {
  try {
    return isObject(JSON.parse(text as string));
  } catch {
    return false;
  }
}

/** The API refuses what the client's stream helpers add, and arguments that are not JSON. */
const asInput = (output: object): object =>
  JSON.parse(JSON.stringify(output), (key, value: unknown) => {
    if (key === 'parsed' || key === 'parsed_arguments') return undefined;
    return key === 'arguments' && typeof value === 'string' && !isJsonObject(value) ? '{}' : value;
  }) as object;

type ResponsesTool = OpenAiFunction & { type: 'function' };
type ModelResponse = {
  output: readonly { type: string }[];
  status?: string;
  error?: { message: string } | null;
};

interface FunctionCall {
  type: 'function_call';
  call_id: string;
  name: string;
  arguments: string;
}

interface ResponseEvent {
  type?: string;
  output_index?: number;
  item?: Partial<FunctionCall>;
  delta?: string;
}

const isFunctionCall = (item: { type: string }): item is FunctionCall =>
  item.type === 'function_call';

const responses: ProviderAdapter<
  ResponsesTool,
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

const responsesDialect: Dialect<ResponsesTool, ModelResponse> = {
  tools: (definitions) => responses.tools(definitions),
  read({ output: items, status = 'completed', error }, rename) {
    if (error) throw new Error(error.message);
    // Reasoning is refused without the item that it led to.
    const output = items
      .slice(0, items.findLastIndex(({ type }) => type !== 'reasoning') + 1)
      .map((item) => (isFunctionCall(item) ? { ...item, call_id: rename(item.call_id) } : item));
    const calls = responses.calls({ output });
    return { said: output.map(asInput), calls, isCut: status !== 'completed' };
  },
  answers: (results) => responses.results(results),
  pieces: ({ type, output_index: index, item, delta }: ResponseEvent) => [
    type === 'response.function_call_arguments.delta'
      ? { index, text: delta }
      : { index, id: item?.call_id, name: item?.name },
  ],
};

/** For OpenAI's Responses API. A reply is the response; an answer is an item of the next `input`. */
export const openAiResponses: typeof responses & {
  connect: ConnectModel<ResponsesTool, ModelResponse>;
} = { ...responses, connect: (...args) => connectModel(responsesDialect, ...args) };

type ChatTool = { type: 'function'; function: OpenAiFunction };
type ChatCall = { id: string; function?: { name: string; arguments: string } };
type ChatReply = { tool_calls?: readonly ChatCall[] | null };
type Completion = {
  choices: readonly {
    message: ChatReply & { content?: string | null; refusal?: string | null };
    finish_reason?: string | null;
  }[];
};

interface CompletionChunk {
  choices?: { delta?: { tool_calls?: (Partial<ChatCall> & { index: number })[] | null } }[];
}

const chat: ProviderAdapter<
  ChatTool,
  ChatReply,
  { role: 'tool'; tool_call_id: string; content: string }
> = /* @__PURE__ */ providerAdapter({
  tool: (definition) => ({ type: 'function', function: toFunction(definition) }),
  calls: ({ tool_calls }) =>
    (tool_calls ?? []).flatMap(({ id, function: called }) =>
      called ? [{ id, name: called.name, arguments: called.arguments }] : [],
    ),
  result: ({ toolCallId, text }) => ({ role: 'tool', tool_call_id: toolCallId, content: text }),
});

const chatDialect: Dialect<ChatTool, Completion> = {
  tools: (definitions) => chat.tools(definitions),
  read({ choices: [choice] }, rename) {
    const renamed = choice?.message.tool_calls?.map((call) => ({ ...call, id: rename(call.id) }));
    const message = { ...choice?.message, tool_calls: renamed?.length ? renamed : undefined };
    const hasSpoken = message.content?.trim() || message.refusal || message.tool_calls;
    return {
      said: hasSpoken ? [asInput(message)] : [],
      calls: chat.calls(message),
      isCut: choice?.finish_reason === 'length' || choice?.finish_reason === 'content_filter',
    };
  },
  answers: (results) => chat.results(results),
  pieces: ({ choices }: CompletionChunk) =>
    (choices?.[0]?.delta?.tool_calls ?? []).map(({ index, id, function: called }) => {
      return { index, id, name: called?.name, text: called?.arguments };
    }),
};

/** For Chat Completions. A reply is a choice's `message`; an answer is a `tool` message. */
export const openAiChat: typeof chat & { connect: ConnectModel<ChatTool, Completion> } = {
  ...chat,
  connect: (...args) => connectModel(chatDialect, ...args),
};
