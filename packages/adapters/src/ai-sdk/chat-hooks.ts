import type { AiSdkChat, Chunk, Message } from './chat-types.ts';

interface Transport {
  sendMessages(request: {
    messages: Message[];
    abortSignal?: AbortSignal;
  }): Promise<ReadableStream<Chunk>>;
  reconnectToStream(request: object): Promise<ReadableStream<Chunk> | null>;
}

export interface Finish {
  isAbort: boolean;
  isError: boolean;
  finishReason?: string;
}

/**
 * A `Chat` has no events, but it keeps these options of its constructor under their own names, and
 * each of its methods goes through them. The package's checks hold `ai` 6 and 7 to that.
 */
interface Options {
  transport: Transport;
  onFinish?: (finish: Finish) => void;
  sendAutomaticallyWhen?: () => boolean;
  stop: () => Promise<void>;
}

export interface ChatHooks {
  /** A request begins. Send the chat's messages, and return the reply. */
  request(
    send: (messages: Message[], signal: AbortSignal) => Promise<ReadableStream<Chunk>>,
  ): Promise<ReadableStream<Chunk>>;
  /** `resumeStream` has found a reply that is still being written. */
  resumed(reply: ReadableStream<Chunk>): ReadableStream<Chunk>;
  /** A request or a resumed reply has ended, in whatever way. */
  finished(finish: Finish): void;
  /** A call may have been given its output or its approval. */
  answered(): void;
  stopped(): void;
}

/** Hears of all that a chat does, whichever of its methods began it. Returns the way to stop. */
export function hookChat(chat: AiSdkChat, hooks: ChatHooks): () => void {
  const options = chat as unknown as Options;
  const { transport, onFinish, sendAutomaticallyWhen, stop } = options;
  if (typeof transport?.sendMessages !== 'function') {
    throw new TypeError(
      'connectAiSdkChat needs the Chat object of ai 6 or 7, not what useChat returns. Make one with new Chat(), and pass it to both.',
    );
  }
  const ours: Options = {
    transport: Object.assign(Object.create(transport) as Transport, {
      sendMessages: (request) =>
        hooks.request((messages, signal) => {
          const signals = request.abortSignal ? [request.abortSignal, signal] : [signal];
          const abortSignal = AbortSignal.any(signals);
          return transport.sendMessages({ ...request, messages, abortSignal });
        }),
      async reconnectToStream(request) {
        const reply = await transport.reconnectToStream(request);
        return reply && hooks.resumed(reply);
      },
    } satisfies Transport),
    onFinish(finish) {
      hooks.finished(finish);
      onFinish?.(finish);
    },
    sendAutomaticallyWhen: () => (hooks.answered(), false),
    stop: () => (hooks.stopped(), stop.call(chat)),
  };
  Object.assign(options, ours);
  return () => {
    if (options.transport !== ours.transport) return;
    Object.assign(options, { transport, onFinish, sendAutomaticallyWhen, stop });
  };
}
