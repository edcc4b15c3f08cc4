// Complete loops on the real package. `tsc` proves that the shapes fit; the tests run them.
import type { ChatSession } from '@fa-widget/core';
import type OpenAI from 'openai';
import { openAiChat, openAiResponses, redactRequest, type ModelOptions } from '../src/index.ts';

export async function responsesLoop(client: OpenAI, session: ChatSession, text: string) {
  let input: OpenAI.Responses.ResponseInput = [{ role: 'user', content: text }];
  let previous_response_id: string | undefined;
  while (input.length > 0) {
    const request = { model: 'test', tools: openAiResponses.tools(), input, previous_response_id };
    const response = await client.responses.create(redactRequest(request, session.secrets));
    previous_response_id = response.id;
    input = await openAiResponses.answer(session, response);
  }
}

export async function chatLoop(client: OpenAI, session: ChatSession, text: string) {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: 'user', content: text }];
  for (;;) {
    const request = { model: 'test', tools: openAiChat.tools(), messages };
    const { choices } = await client.chat.completions.create(
      redactRequest(request, session.secrets),
    );
    const reply = choices[0]!.message;
    const answers = await openAiChat.answer(session, reply);
    if (answers.length === 0) return;
    messages.push(reply, ...answers);
  }
}

export const connectResponses = (client: OpenAI, session: ChatSession) =>
  openAiResponses.connect<OpenAI.Responses.ResponseInputItem>(
    session,
    ({ system, messages, tools, signal, onEvent }) =>
      client.responses
        .stream({ model: 'test', instructions: system, input: messages, tools }, { signal })
        .on('event', onEvent)
        .finalResponse(),
  );

export const connectChat = (
  client: OpenAI,
  session: ChatSession,
  options?: ModelOptions<OpenAI.ChatCompletionMessageParam>,
) =>
  openAiChat.connect<OpenAI.ChatCompletionMessageParam>(
    session,
    ({ system, messages, tools, signal, onEvent }) =>
      client.chat.completions
        .stream(
          { model: 'test', messages: [{ role: 'system', content: system }, ...messages], tools },
          { signal },
        )
        .on('chunk', onEvent)
        .finalChatCompletion(),
    options,
  );
