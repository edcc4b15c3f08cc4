import { convertToModelMessages, safeValidateUIMessages, stepCountIs, streamText } from 'ai';
import { createChatSession } from 'fa-widget-sdk';
import { aiSdkToolDefinitions, modelErrorText, redactAiSdkTools } from 'fa-widget-sdk/adapters';
import { modelFor } from '../../../server/model.ts';
import { serverTools } from '../../../server/tools.ts';
import { userSecrets } from '../../../server/user.ts';
import { sessionOptions } from '../../../session-options.ts';

const ROLE =
  'You are a helpful assistant. Write plain text, not Markdown, and present a widget whenever ' +
  'one would serve better than words. In this app widgets have the llm permission.';

export async function POST(request: Request) {
  const body = await request.json().catch(() => null);
  const messages = await safeValidateUIMessages({ messages: body?.messages });
  if (!messages.success) return new Response('Send {messages} as JSON.', { status: 400 });

  const secrets = await userSecrets();
  const session = createChatSession({ ...sessionOptions, chatId: null, secrets });
  return streamText({
    model: modelFor(secrets),
    system: `${ROLE}\n\n${session.systemPrompt()}`,
    messages: await convertToModelMessages(messages.data),
    tools: {
      ...aiSdkToolDefinitions(session.tools),
      ...redactAiSdkTools(serverTools(secrets), secrets),
    },
    stopWhen: stepCountIs(10),
    abortSignal: request.signal,
    onError: ({ error }) => console.error(modelErrorText(error, secrets)),
  }).toUIMessageStreamResponse({ onError: (error) => modelErrorText(error, secrets) });
}
