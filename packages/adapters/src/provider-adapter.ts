import type { ChatSession, ToolCall, ToolDefinition, ToolResult } from '@fa-widget/core';
import { toolDefinitions } from './tool-definitions.ts';

export type AnswerOptions = Parameters<ChatSession['runToolCalls']>[1];

/** Translates between the tools and one provider's API. */
export interface ProviderAdapter<Definition, Reply, Answer> {
  /** The request's `tools`. The default is `dynamic_message` and `request_secret`. */
  tools(definitions?: readonly ToolDefinition[]): Definition[];
  /** The tool calls in the model's reply. */
  calls(reply: Reply): ToolCall[];
  /** Results in the form that the next request takes. */
  results(results: readonly ToolResult[]): Answer[];
  /** Runs the reply's calls through the session. Empty when the model called no tool. */
  answer(session: ChatSession, reply: Reply, options?: AnswerOptions): Promise<Answer[]>;
}

export function providerAdapter<Definition, Reply, Answer>(shape: {
  tool: (definition: ToolDefinition) => Definition;
  calls: (reply: Reply) => ToolCall[];
  result: (result: ToolResult) => Answer;
}): ProviderAdapter<Definition, Reply, Answer> {
  const { tool, calls, result } = shape;
  return {
    tools: (definitions = toolDefinitions()) => definitions.map(tool),
    calls,
    results: (results) => results.map(result),
    answer: async (session, reply, options) =>
      (await session.runToolCalls(calls(reply), options)).map(result),
  };
}
