import type { OutgoingMessage } from '../session/outbox.ts';
import type { Tool, ToolCall, ToolResult } from '../tools/tool.ts';

export interface UserEntry {
  role: 'user';
  id: string;
  text: string;
  /** `user` if they typed it; otherwise it came from the widget `widgetId`. */
  kind: OutgoingMessage['kind'];
  widgetId?: string;
}

export interface AssistantEntry {
  role: 'assistant';
  id: string;
  text: string;
}

export interface ToolEntry {
  role: 'tool';
  id: string;
  call: ToolCall;
  /** Absent while the call runs. */
  result?: ToolResult;
}

/** Marks where a widget is drawn: right below the call that presented it. */
export interface WidgetEntry {
  role: 'widget';
  id: string;
  widgetId: string;
  title: string;
}

/** One line of a transcript. Plain JSON, with secrets masked. */
export type TranscriptEntry = UserEntry | AssistantEntry | ToolEntry | WidgetEntry;

/** What an agent can do during one run. Its functions work when passed on alone. */
export interface AgentRun {
  /** Aborts when the user stops the run. */
  signal: AbortSignal;
  /** The tools to offer the model: the session's two, and the agent's own. */
  tools: readonly Tool[];
  /** The transcript to send to the model. Call it before each request: pending messages join it. */
  nextTurn: () => readonly TranscriptEntry[];
  /** Adds an assistant message, whole or as a stream of pieces. */
  say: (text: string | AsyncIterable<string>) => Promise<void>;
  /** Reports a call that is still streaming, so that a widget's placeholder can be shown. */
  streamCall: (toolCallId: string, toolName: string, argumentsSoFar?: unknown) => void;
  /** Runs the calls of one assistant message, and adds them and their widgets to the transcript. */
  callTools: (calls: readonly ToolCall[]) => Promise<ToolResult[]>;
}

/** Your agent loop, as `<fa-chat>` drives it. */
export interface ChatAgent {
  /** Tools of its own. One with the name of a session's tool replaces it. */
  tools?: readonly Tool[];
  /** Answers the transcript, and resolves when the model has no more to do. */
  run(run: AgentRun): Promise<void>;
}
