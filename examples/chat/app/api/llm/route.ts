import { streamText } from 'ai';
import { modelErrorText } from 'fa-widget-sdk/adapters';
import { z } from 'zod';
import { modelFor } from '../../../server/model.ts';
import { userSecrets } from '../../../server/user.ts';

const LlmRequest = z.object({
  system: z.string().optional(),
  messages: z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() })).min(1),
});

/** A widget's `jsr.fa.llm`: the chat's model, with no tools and none of the transcript. */
export async function POST(request: Request) {
  const { data, error } = LlmRequest.safeParse(await request.json().catch(() => null));
  if (error) return new Response(z.prettifyError(error), { status: 400 });

  const secrets = await userSecrets();
  return streamText({
    ...data,
    model: modelFor(secrets),
    abortSignal: request.signal,
    onError: ({ error }) => console.error(modelErrorText(error, secrets)),
  }).toUIMessageStreamResponse({ onError: (error) => modelErrorText(error, secrets) });
}
