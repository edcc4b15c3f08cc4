import type { ToolDefinition } from '@fa-widget/core';
import type {
  CallToolResult,
  InputRequiredResult,
  McpServer,
  ServerContext,
  StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';

export const textResult = (text: string, isError = false): CallToolResult => ({
  content: [{ type: 'text', text }],
  ...(isError && { isError }),
});

export interface McpTool extends ToolDefinition {
  annotations?: { readOnlyHint?: boolean };
  _meta?: Record<string, unknown>;
}

/** Lists a tool with its schema, and leaves the checks to the tool, whose errors name the fix. */
export function registerTool(
  server: McpServer,
  { name, parameters, description, annotations, _meta }: McpTool,
  call: (args: unknown, context: ServerContext) => Promise<CallToolResult | InputRequiredResult>,
): void {
  const inputSchema: StandardSchemaWithJSON = {
    '~standard': {
      version: 1,
      vendor: 'fa-widget-sdk',
      validate: (value) => ({ value }),
      jsonSchema: { input: () => parameters, output: () => parameters },
    },
  };
  server.registerTool(name, { description, inputSchema, annotations, _meta }, call);
}
