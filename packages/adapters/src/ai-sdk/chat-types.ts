/** What we read of a part of the AI SDK's `UIMessage`. */
export interface Part {
  type: string;
  text?: string;
  toolCallId?: string;
  toolName?: string;
  state?: string;
  input?: unknown;
  rawInput?: unknown;
  providerExecuted?: boolean;
  providerMetadata?: unknown;
  approval?: { id: string; approved?: boolean; reason?: string };
  /** Ours: the session is asking the user to approve this call, so it has certainly not run. */
  awaitsApproval?: boolean;
}

export interface Message {
  id?: string;
  role: string;
  parts: readonly Part[];
}

/** What we read of a `UIMessageChunk`. */
export interface Chunk {
  type: string;
  toolCallId?: string;
  toolName?: string;
  inputTextDelta?: string;
  delta?: string;
}

/** The AI SDK's `Chat`: the object, not what `useChat` returns, which is a snapshot of it. */
export interface AiSdkChat {
  messages: { role: string; parts: readonly Part[] }[];
  readonly error: Error | undefined;
  sendMessage(message?: { text: string }): Promise<void>;
  /** Its argument's type depends on your message type, and is not checked here. */
  addToolOutput(output: never): void | PromiseLike<void>;
  stop(): Promise<void>;
}

export const toolNameOf = ({ type, toolName }: Part): string =>
  toolName ?? type.replace(/^tool-/, '');

export const isCutShort = (finishReason: unknown): boolean =>
  finishReason === 'length' || finishReason === 'content-filter' || finishReason === 'error';
