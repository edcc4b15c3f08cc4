import type { ChatSession, OutgoingMessage, Tool, ToolCall } from '@fa-widget/core';

interface Part {
  type: string;
  toolCallId?: string;
  toolName?: string;
  state?: string;
  input?: unknown;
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

export interface AiSdkChatOptions {
  /** Further tools to answer in the browser. */
  tools?: readonly Tool[];
  /** Requests in one run, after which a model that keeps calling tools is stopped. Default 20. */
  maxTurns?: number;
}

export interface AiSdkChatConnection {
  /** Stops the live run: the stream, an open prompt, and the calls that are left. */
  stop: () => void;
  disconnect: () => void;
}

/** The calls in the newest message that have no result yet. */
function openCalls({ messages }: AiSdkChat): ToolCall[] {
  return (messages.at(-1)?.parts ?? []).flatMap(({ type, toolCallId, toolName, state, input }) =>
    toolCallId && (state === 'input-available' || state === 'input-streaming')
      ? [{ id: toolCallId, name: toolName ?? type.replace(/^tool-/, ''), arguments: input }]
      : [],
  );
}

const asOneMessage = (messages: OutgoingMessage[]) =>
  messages.length > 0 ? { text: messages.map(({ text }) => text).join('\n') } : undefined;

/**
 * Lets a session drive an AI SDK chat whose model loop is on a server: it sends widget events,
 * answers the two tools and marks each run. Send what the user types with `session.send`, and set
 * no `sendAutomaticallyWhen`.
 */
export function connectAiSdkChat(
  session: ChatSession,
  chat: AiSdkChat,
  { tools = [], maxTurns = 20 }: AiSdkChatOptions = {},
): AiSdkChatConnection {
  const isOurs = (call: ToolCall) =>
    [...session.tools, ...tools].some(({ name }) => name === call.name);
  let controller: AbortController | undefined;

  async function answer(calls: ToolCall[], signal: AbortSignal): Promise<void> {
    for (const result of await session.runToolCalls(calls, { tools, signal })) {
      const { toolName: tool, toolCallId, text } = result;
      const outcome = result.isError
        ? { state: 'output-error', errorText: text }
        : { output: text };
      await chat.addToolOutput({ tool, toolCallId, ...outcome } as never);
    }
  }

  /** A provider refuses a transcript in which a stop, an error or a reload left a call open. */
  const abortOpenCalls = () => answer(openCalls(chat), AbortSignal.abort());

  async function start(messages: OutgoingMessage[]): Promise<void> {
    const count = chat.messages.length;
    await chat.sendMessage(asOneMessage(messages));
    const replied = chat.messages
      .slice(count + 1)
      .some(({ parts }) => parts.some(({ type }) => type !== 'step-start'));
    if (!chat.error || replied) return;
    // Nothing came of the messages, so they go back to the session, which keeps them.
    chat.messages = chat.messages.slice(0, count);
    throw chat.error;
  }

  async function run(messages: OutgoingMessage[]): Promise<void> {
    const { signal } = (controller = new AbortController());
    const isOver = () => signal.aborted || chat.error !== undefined;
    session.startRun();
    try {
      await abortOpenCalls();
      await start(messages);
      for (let turn = 1; !isOver() && openCalls(chat).some(isOurs); turn++) {
        await answer(openCalls(chat).filter(isOurs), signal);
        if (isOver() || turn >= maxTurns || openCalls(chat).length > 0) break;
        await chat.sendMessage(asOneMessage(session.takeMessages()));
      }
      if (isOver()) await abortOpenCalls();
    } finally {
      session.endRun();
    }
  }

  function stop(): void {
    controller?.abort();
    void chat.stop();
  }

  const release = session.connect(run);
  return {
    stop,
    disconnect() {
      release();
      stop();
    },
  };
}
