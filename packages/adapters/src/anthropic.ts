import type { ToolParameters } from '@fa-widget/core';
import { providerAdapter, type ProviderAdapter } from './provider-adapter.ts';

interface ToolUse {
  type: 'tool_use';
  id: string;
  name: string;
  input: unknown;
}

const isToolUse = (block: { type: string }): block is ToolUse => block.type === 'tool_use';

/** For Anthropic's Messages API. A reply is the message; the answers are the next user `content`. */
export const anthropicMessages: ProviderAdapter<
  { name: string; description: string; input_schema: ToolParameters },
  { content: readonly { type: string }[] },
  { type: 'tool_result'; tool_use_id: string; content: string; is_error: boolean }
> = /* @__PURE__ */ providerAdapter({
  tool: ({ name, description, parameters }) => ({ name, description, input_schema: parameters }),
  calls: ({ content }) =>
    content.filter(isToolUse).map(({ id, name, input }) => ({ id, name, arguments: input })),
  result: ({ toolCallId, text, isError }) => ({
    type: 'tool_result',
    tool_use_id: toolCallId,
    content: text,
    is_error: isError,
  }),
});
