import type { LlmBackend } from '@fa-widget/runtime';
import { type Fake, fake } from './fake.ts';

export type FakeLlm = Fake<LlmBackend, { replies: string[] }>;

export interface FakeLlmData {
  /** Given in turn, and the last from then on. Default: a reply that quotes the last message. */
  replies?: string[];
  /** The wait before each word of a streamed reply, on the widget's clock. Default: 0. */
  msPerWord?: number;
}

/** A model that streams word by word. Refusing, it gives an empty reply. */
export function fakeLlm({ replies = [], msPerWord = 0 }: FakeLlmData = {}): FakeLlm {
  const state = { replies: [...replies] };
  return fake('llm', state, (refusing): LlmBackend => ({
    async complete({ messages, onText }, context) {
      if (refusing()) return '';
      const scripted = state.replies.length > 1 ? state.replies.shift() : state.replies[0];
      const reply = scripted ?? `Here is a sample reply to: ${messages.at(-1)?.content}`;
      for (const word of onText ? reply.split(/(?<=\s)(?=\S)/) : []) {
        await context.delay(msPerWord);
        onText?.(word);
      }
      return reply;
    },
  }));
}
