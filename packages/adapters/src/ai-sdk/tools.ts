import type { ChatSession, ToolDefinition, ToolParameters } from '@fa-widget/core';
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

/** For a server's `streamText`: the two tools without `execute`, so that the browser answers them. */
export function aiSdkToolDefinitions(
  definitions: readonly ToolDefinition[] = toolDefinitions(),
): ToolSet<AiSdkToolDefinition> {
  return toolSet(definitions, define);
}

/** For a model loop that runs beside the session: the two tools, answered by it. */
export function aiSdkTools(session: ChatSession): ToolSet<AiSdkTool> {
  // The AI SDK starts a message's calls together, and these must run in order.
  let previous: Promise<unknown> = Promise.resolve();
  return toolSet<AiSdkTool>(session.tools, (tool) => ({
    ...define(tool),
    async execute(input, { toolCallId, abortSignal }) {
      const call = { id: toolCallId, name: tool.name, arguments: input };
      const turn = previous.then(() => session.runToolCalls([call], { signal: abortSignal }));
      previous = turn;
      const { text, isError } = (await turn)[0]!;
      if (isError) throw new Error(text);
      return text;
    },
  }));
}
