// A complete loop on the real package. `tsc` proves that the shapes fit; the tests run it.
import type Anthropic from '@anthropic-ai/sdk';
import type { ChatSession } from '@fa-widget/core';
import { anthropicMessages, redactRequest } from '../src/index.ts';

export async function messagesLoop(client: Anthropic, session: ChatSession, text: string) {
  const messages: Anthropic.MessageParam[] = [{ role: 'user', content: text }];
  for (;;) {
    const request = { model: 'test', max_tokens: 1024, tools: anthropicMessages.tools(), messages };
    const reply = await client.messages.create(redactRequest(request, session.secrets));
    const answers = await anthropicMessages.answer(session, reply);
    if (answers.length === 0) return;
    messages.push(
      { role: 'assistant', content: reply.content },
      { role: 'user', content: answers },
    );
  }
}

export const connectMessages = (client: Anthropic, session: ChatSession) =>
  anthropicMessages.connect<Anthropic.MessageParam>(
    session,
    ({ system, messages, tools, signal, onEvent }) =>
      client.messages
        .stream({ model: 'test', max_tokens: 1024, system, messages, tools }, { signal })
        .on('streamEvent', onEvent)
        .finalMessage(),
  );
