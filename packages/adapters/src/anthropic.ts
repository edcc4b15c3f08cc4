import type { ToolParameters } from '@fa-widget/core';
import { connectModel, type ConnectModel, type Dialect } from './model-loop.ts';
import { providerAdapter, type ProviderAdapter } from './provider-adapter.ts';

type Definition = { name: string; description: string; input_schema: ToolParameters };
type Message = { content: readonly { type: string }[]; stop_reason?: string | null };

interface ToolUse {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

interface StreamEvent {
  index?: number;
  content_block?: Partial<ToolUse>;
  delta?: { partial_json?: string };
}

const isToolUse = (block: { type: string }): block is ToolUse => block.type === 'tool_use';

const isBlank = (block: { type: string; text?: string }) =>
  block.type === 'text' && !block.text?.trim();

const isCut = ({ stop_reason }: Message) =>
  ['max_tokens', 'model_context_window_exceeded', 'refusal'].includes(stop_reason ?? '');

/** The API closes the JSON of a call that it cut off, which then looks whole. */
const isHalf = (block: object, message: Message) =>
  isCut(message) && block === message.content.at(-1);

const adapter: ProviderAdapter<
  Definition,
  Message,
  { type: 'tool_result'; tool_use_id: string; content: string; is_error: boolean }
> = /* @__PURE__ */ providerAdapter({
  tool: ({ name, description, parameters }) => ({ name, description, input_schema: parameters }),
  calls: (message) =>
    message.content.filter(isToolUse).map((block) => {
      const { id, name, input } = block;
      // Opened again, so that it is refused as cut off wherever it is run.
      return {
        id,
        name,
        arguments: isHalf(block, message) ? JSON.stringify(input).slice(0, -1) : input,
      };
    }),
  result: ({ toolCallId, text, isError }) => ({
    type: 'tool_result',
    tool_use_id: toolCallId,
    content: text,
    is_error: isError,
  }),
});

const dialect: Dialect<Definition, Message> = {
  tools: (definitions) => adapter.tools(definitions),
  read(response, rename) {
    const blocks = response.content.map((block) =>
      isToolUse(block) ? { ...block, id: rename(block.id) } : block,
    );
    const message = { ...response, content: blocks };
    const content = blocks
      .filter((block) => !isBlank(block))
      .map((block) =>
        isToolUse(block) && isHalf(block, message) ? { ...block, input: {} } : block,
      );
    const said = content.length > 0 ? [{ role: 'assistant', content }] : [];
    return { said, calls: adapter.calls(message), isCut: isCut(message) };
  },
  answers: (results) => [{ role: 'user', content: adapter.results(results) }],
  pieces: ({ index, content_block: block, delta }: StreamEvent) => [
    block?.type === 'tool_use'
      ? { index, id: block.id, name: block.name }
      : { index, text: delta?.partial_json },
  ],
};

/** For Anthropic's Messages API. A reply is the message; the answers are the next user `content`. */
export const anthropicMessages: typeof adapter & { connect: ConnectModel<Definition, Message> } = {
  ...adapter,
  connect: (...args) => connectModel(dialect, ...args),
};
