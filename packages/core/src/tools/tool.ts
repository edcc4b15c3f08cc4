import type { JsonObject } from '../json.ts';
import type { Target } from '../target.ts';

export type ApprovalTier = 'read' | 'write' | 'exec';

/** The JSON Schema of a tool's arguments. The runner checks `required` and each `type`. */
export type ToolParameters = {
  type: 'object';
  properties: Record<string, { type?: string; description?: string; [keyword: string]: unknown }>;
  required?: string[];
};

/** What a model is told about a tool. */
export interface ToolDefinition {
  name: string;
  description: string;
  parameters: ToolParameters;
}

export interface ToolContext {
  signal?: AbortSignal;
  /** The model's id for this call. */
  toolCallId?: string;
  /** Shows a widget in the chat. Given to each tool that a session runs; `widgetTool` uses it. */
  present?: (
    request: WidgetRequest & { target?: Target },
    context: CallbackContext,
  ) => Promise<Presentation>;
}

export interface WidgetRequest {
  title: string;
  jsSource: string;
  initialState?: JsonObject;
  heightHint?: number;
}

/** The id of a widget that is shown, perhaps with findings for the model, or `null` for a decline. */
export type Presentation = string | { id: string; findings?: string } | null;

/** The last argument of a tool's callback. */
export interface CallbackContext extends ToolContext {
  signal: AbortSignal;
}

export interface ToolOutput {
  content: { type: 'text'; text: string }[];
}

export interface Tool extends ToolDefinition {
  label?: string;
  /** Decides when the user is asked first. The default is `exec`. */
  tier?: ApprovalTier;
  /** One `sequential` tool makes its whole batch run in order. The default is `parallel`. */
  executionMode?: 'sequential' | 'parallel';
  execute(args: Record<string, unknown>, context?: ToolContext): Promise<ToolOutput>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** An object, or its JSON text as some providers send it. */
  arguments: unknown;
}

/** What the model gets for a call, with secrets masked. */
export interface ToolResult {
  toolCallId: string;
  toolName: string;
  text: string;
  isError: boolean;
}

export const textOutput = (text: string): ToolOutput => ({ content: [{ type: 'text', text }] });

/** A failure that a tool means to report. The model is not told that the tool is broken. */
export class ToolError extends Error {
  override name = 'ToolError';
}
