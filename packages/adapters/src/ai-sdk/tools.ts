import type { ChatSession, Tool, ToolDefinition, ToolParameters } from '@fa-widget/core';
import { CallDrafts } from '../call-drafts.ts';
import { toolDefinitions } from '../tool-definitions.ts';

type JsonSchema = Record<string, unknown>;

/** A Standard Schema (https://standardschema.dev), which the AI SDK takes in place of its own. */
interface StandardSchema<T> {
  '~standard': {
    version: 1;
    vendor: string;
    validate: (value: unknown) => { value: T };
    jsonSchema: { input: () => JsonSchema; output: () => JsonSchema };
    types?: { input: T; output: T };
  };
}

export interface AiSdkToolDefinition {
  description: string;
  inputSchema: StandardSchema<unknown>;
  outputSchema: StandardSchema<string>;
  strict: false;
}

export interface AiSdkTool extends AiSdkToolDefinition {
  execute: (
    input: unknown,
    options: { toolCallId: string; abortSignal?: AbortSignal },
  ) => Promise<string>;
  onInputStart?: (options: { toolCallId: string }) => void;
  onInputDelta?: (options: { toolCallId: string; inputTextDelta: string }) => void;
}

type ToolSet<T> = Record<'dynamic_message' | 'request_secret', T>;

/** Lets every value through: the session checks it, and words the error as the model expects. */
function standardSchema<T>(schema: JsonSchema): StandardSchema<T> {
  // A copy each time, because the AI SDK writes into it.
  const copy = () => structuredClone(schema);
  return {
    '~standard': {
      version: 1,
      vendor: 'fa-widget-sdk',
      validate: (value) => ({ value: value as T }),
      jsonSchema: { input: copy, output: copy },
    },
  };
}

/** The AI SDK closes each object with no schema for further keys, which would empty `initialState`. */
function withOpenObjects(parameters: ToolParameters): JsonSchema {
  const properties = Object.entries(parameters.properties).map(([name, schema]) => [
    name,
    schema.type === 'object' ? { additionalProperties: {}, ...schema } : schema,
  ]);
  return { ...parameters, properties: Object.fromEntries(properties) };
}

const define = ({ description, parameters }: ToolDefinition): AiSdkToolDefinition => ({
  description,
  inputSchema: standardSchema(withOpenObjects(parameters)),
  outputSchema: standardSchema({ type: 'string' }),
  strict: false,
});

function toolSet<T>(tools: readonly ToolDefinition[], adapt: (tool: ToolDefinition) => T) {
  return Object.fromEntries(tools.map((tool) => [tool.name, adapt(tool)])) as ToolSet<T>;
}

/** For a server's `streamText`: tools without `execute`, which the browser answers. Pass `session.tools`. */
export function aiSdkToolDefinitions(
  definitions: readonly ToolDefinition[] = toolDefinitions(),
): ToolSet<AiSdkToolDefinition> {
  return toolSet(definitions, define);
}

/** For a model loop that runs beside the session: its tools and any further ones, answered by it. */
export function aiSdkTools(
  session: ChatSession,
  { tools = [] }: { tools?: readonly Tool[] } = {},
): ToolSet<AiSdkTool> {
  // The AI SDK starts a message's calls together, and these must run in order.
  let previous: Promise<unknown> = Promise.resolve();
  const drafts = new CallDrafts(session);
  return toolSet<AiSdkTool>([...session.tools, ...tools], (tool) => ({
    ...define(tool),
    onInputStart: ({ toolCallId }) => drafts.begin(toolCallId, toolCallId, tool.name),
    onInputDelta: ({ toolCallId, inputTextDelta }) => drafts.add(toolCallId, inputTextDelta),
    async execute(input, { toolCallId, abortSignal }) {
      const call = { id: toolCallId, name: tool.name, arguments: input };
      const turn = previous.then(() =>
        session.runToolCalls([call], { tools, signal: abortSignal }),
      );
      previous = turn;
      const { text, isError } = (await turn)[0]!;
      // With no name, since `ai` 7 gives the model `String(error)`.
      if (isError) throw Object.assign(new Error(text), { name: '' });
      return text;
    },
  }));
}
