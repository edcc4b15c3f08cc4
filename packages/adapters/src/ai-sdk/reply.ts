import type { ChatSession } from '@fa-widget/core';
import { CallDrafts } from '../call-drafts.ts';
import { CallIds } from '../call-ids.ts';
import type { StallWatch } from '../stall-watch.ts';
import type { Chunk, Message } from './chat-types.ts';

const FRAMING =
  /^(start|finish|error|abort|message-metadata|\w+-step|(text|reasoning)-(start|end))$/;

/** One reply on its way from the transport to the chat. */
export class Reply {
  /** Whether the model said or called anything. */
  hasContent = false;
  /** Whether it began and has not finished. */
  isOpen = false;
  readonly #ids: CallIds;
  readonly #drafts: CallDrafts;

  constructor(session: ChatSession, earlier: readonly Message[]) {
    const calls = [...earlier.flatMap(({ parts }) => parts), ...session.widgets];
    this.#ids = new CallIds(calls.map(({ toolCallId }) => toolCallId));
    this.#drafts = new CallDrafts(session);
  }

  follow(stream: ReadableStream<Chunk>, stall: StallWatch): ReadableStream<Chunk> {
    const reader = stream.getReader();
    return new ReadableStream({
      pull: async (controller) => {
        const next = await stall.wait(reader.read());
        if (next.done) controller.close();
        else controller.enqueue(this.#hear(next.value));
      },
      cancel: (reason) => reader.cancel(reason),
    });
  }

  #hear(chunk: Chunk): Chunk {
    const { type, toolCallId: id } = chunk;
    if (type === 'start' || type === 'finish') this.isOpen = type === 'start';
    this.hasContent ||= !FRAMING.test(type) && chunk.delta?.trim() !== '';
    if (id === undefined) return chunk;
    if (type === 'tool-input-start') {
      const toolCallId = this.#ids.begun(id);
      this.#drafts.begin(id, toolCallId, chunk.toolName!);
      return { ...chunk, toolCallId };
    }
    if (type === 'tool-input-delta') this.#drafts.add(id, chunk.inputTextDelta!);
    const isWhole = type === 'tool-input-available' || type === 'tool-input-error';
    return { ...chunk, toolCallId: isWhole ? this.#ids.whole(id) : this.#ids.latest(id) };
  }
}
