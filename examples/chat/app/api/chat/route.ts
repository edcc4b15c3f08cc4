import { convertToModelMessages, safeValidateUIMessages, stepCountIs, streamText } from 'ai';
import { widgetAuthoringGuide } from 'fa-widget-sdk';
import { aiSdkToolDefinitions, redactAiSdkTools } from 'fa-widget-sdk/adapters';
import { describeError, model } from '../../../server/model.ts';
import { secrets } from '../../../server/secrets.ts';
import { serverTools } from '../../../server/tools.ts';

const ROLE =
  'You are a helpful assistant. Write plain text, not Markdown, and present a widget whenever ' +
  'one would serve better than words. In this app widgets have the llm permission.';

export async function POST(request: Request) {
  const body = await request.json().catch(() => null);
  const messages = await safeValidateUIMessages({ messages: body?.messages });
  if (!messages.success) return new Response('Send {messages} as JSON.', { status: 400 });

  return streamText({
    model,
    system: [ROLE, widgetAuthoringGuide, secrets.systemPrompt()].join('\n\n'),
    messages: await convertToModelMessages(messages.data),
    tools: { ...aiSdkToolDefinitions(), ...redactAiSdkTools(serverTools, secrets) },
    stopWhen: stepCountIs(10),
    abortSignal: request.signal,
    onError: ({ error }) => console.error(describeError(error)),
  }).toUIMessageStreamResponse({ onError: describeError });
}
