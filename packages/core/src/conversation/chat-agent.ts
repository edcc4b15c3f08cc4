import type { OutgoingMessage } from '../session/outbox.ts';
import type { Tool, ToolCall, ToolResult } from '../tools/tool.ts';

/**
 * Why a run ended without a whole answer: the user `stopped` it, the reply was `cut` off or `empty`,
 * the agent `failed`, it reached its `turn-cap`, or a closing page `interrupted` it.
 */
export const MARK_REASONS = [
  'stopped',
  'cut',
  'empty',
  'failed',
  'turn-cap',
  'interrupted',
] as const;

export interface Mark {
  reason: (typeof MARK_REASONS)[number];
  /** For `failed`, the error's message. */
  detail?: string;
}

interface Entry {
  id: string;
  /** On the last entry of a run that did not end well. Draw it below the entry, and send it to no model. */
  mark?: Mark;
}

export interface UserEntry extends Entry {
  role: 'user';
  text: string;
  /** `user` if they typed it; otherwise it came from the widget `widgetId`. */
  kind: OutgoingMessage['kind'];
  widgetId?: string;
}

export interface AssistantEntry extends Entry {
  role: 'assistant';
  text: string;
  /** Its stream has not ended, or was broken off. */
  partial?: boolean;
}

export interface ToolEntry extends Entry {
  role: 'tool';
  call: ToolCall;
  /** Absent while the call runs. */
  result?: ToolResult;
  /** The user is being asked to approve the call, so it has certainly not run. */
  awaitsApproval?: boolean;
}

/** Marks where a widget is drawn: right below the call that presented it. */
export interface WidgetEntry extends Entry {
  role: 'widget';
  widgetId: string;
  title: string;
}

/** One line of a transcript. Plain JSON, with secrets masked. */
export type TranscriptEntry = UserEntry | AssistantEntry | ToolEntry | WidgetEntry;

type Piece = string | null | undefined;

/** What an agent can do during one run. Its functions work when passed on alone. */
export interface AgentRun {
  /** Aborts when the user stops the run. */
  signal: AbortSignal;
  /** The tools to offer the model: the session's two, and the agent's own. */
  tools: readonly Tool[];
  /** The transcript to send to the model. Call it before each request: pending messages join it. */
  nextTurn: () => readonly TranscriptEntry[];
  /** Adds an assistant message, whole or as a stream of pieces. `null` adds nothing. */
  say: (text: Piece | AsyncIterable<Piece>) => Promise<void>;
  /** Reports a call that is still streaming, so that a widget's placeholder can be shown. */
  streamCall: (toolCallId: string, toolName: string, argumentsSoFar?: unknown) => void;
  /** Runs the calls of one assistant message, and adds them and their widgets to the transcript. */
  callTools: (calls: readonly ToolCall[]) => Promise<ToolResult[]>;
  /** Says that the run ends early: the provider cut the reply off, or your own cap is reached. */
  mark: (reason: 'cut' | 'turn-cap') => void;
}

/** Your agent loop, as `<fa-chat>` drives it. */
export interface ChatAgent {
  /** Tools of its own. One with the name of a session's tool replaces it. */
  tools?: readonly Tool[];
  /** After this many calls of `callTools` in a run, `nextTurn` ends it. The default is no cap. */
  maxTurns?: number;
  /** Answers the transcript, and resolves when the model has no more to do. */
  run(run: AgentRun): Promise<void>;
}
