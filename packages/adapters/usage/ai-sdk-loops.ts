// Complete loops on the real package. `tsc` proves that the shapes fit; the tests run them.
import { ChatSession, type SecretStore, type Tool } from '@fa-widget/core';
import * as ai from 'ai';
import {
  aiSdkRedaction,
  aiSdkToolDefinitions,
  aiSdkTools,
  aiSdkUniqueCallIds,
  connectAiSdkChat,
  modelErrorText,
  redactAiSdkTools,
  type AiSdkChatOptions,
} from '../src/index.ts';

type Model = Parameters<typeof ai.wrapLanguageModel>[0]['model'];

export async function localLoop(model: Model, session: ChatSession, prompt: string) {
  await ai.generateText({
    model: ai.wrapLanguageModel({ model, middleware: aiSdkUniqueCallIds() }),
    prompt,
    tools: aiSdkTools(session),
    stopWhen: ai.stepCountIs(5),
  });
}

export async function chatRoute(
  request: Request,
  model: Model,
  secrets: SecretStore,
  browserTools: Tool[] = [],
) {
  const { messages } = (await request.json()) as { messages: ai.UIMessage[] };
  const whoami = ai.tool({
    inputSchema: ai.jsonSchema({ type: 'object', properties: {} }),
    execute: () => ({ token: secrets.get('API_KEY') }),
  });
  const pay = ai.tool({
    inputSchema: ai.jsonSchema({ type: 'object', properties: {} }),
    needsApproval: true,
    execute: () => 'Paid.',
  });
  const session = new ChatSession({ chatId: null, secrets, editing: true });
  const result = ai.streamText({
    model: ai.wrapLanguageModel({
      model,
      middleware: [aiSdkRedaction(secrets), aiSdkUniqueCallIds()],
    }),
    system: session.systemPrompt(),
    messages: await ai.convertToModelMessages(messages),
    tools: {
      ...aiSdkToolDefinitions([...session.tools, ...browserTools]),
      ...redactAiSdkTools({ whoami, pay }, secrets),
    },
    stopWhen: ai.stepCountIs(5),
    abortSignal: request.signal,
    maxRetries: 0,
    onError() {},
  });
  return result.toUIMessageStreamResponse({ onError: (error) => modelErrorText(error, secrets) });
}

/** What `Chat` from `@ai-sdk/react` is, without React. */
class Chat extends ai.AbstractChat<ai.UIMessage> {}

export function browserChat(
  transport: ConstructorParameters<typeof ai.DefaultChatTransport>[0],
  session: ChatSession,
  { messages = [], ...options }: AiSdkChatOptions & { messages?: ai.UIMessage[] } = {},
) {
  const state: ai.ChatState<ai.UIMessage> = {
    status: 'ready',
    error: undefined,
    messages,
    pushMessage: (message) => (state.messages = [...state.messages, message]),
    popMessage: () => (state.messages = state.messages.slice(0, -1)),
    replaceMessage: (index, message) => (state.messages = state.messages.with(index, message)),
    snapshot: (thing) => structuredClone(thing),
  };
  const chat = new Chat({ state, transport: new ai.DefaultChatTransport(transport) });
  return { chat, connection: connectAiSdkChat(session, chat, options) };
}
