import { dynamicMessageTool, requestSecretTool, type ToolDefinition } from '@fa-widget/core';

/** The two tools as a model is told of them. A server needs no session for this. */
export function toolDefinitions(): ToolDefinition[] {
  return [dynamicMessageTool(), requestSecretTool()].map(({ name, description, parameters }) => ({
    name,
    description,
    parameters,
  }));
}
