import { isObject } from '@fa-widget/core';
import type { LlmBackend, LlmRequest } from '../backends/index.ts';
import { type Args, badArgument, given, optionalText, shown } from './arguments.ts';
import { type Call, type Methods, service } from './method.ts';
import { Refusal } from './refusal.ts';

const method = service('llm', ({ caller }) => {
  if (caller.backends.llm) return caller.backends.llm;
  throw new Refusal(
    'llm-unavailable',
    'no LLM is connected — connect a model in the Fa settings first',
  );
});

export const llmMethods: Methods = {
  llm: method({
    read: (args): LlmRequest => ({
      messages: [{ role: 'user', content: optionalText(args, 'prompt') ?? '' }],
    }),
    run: complete,
  }),
  'llm.chat': method({ read: readConversation, run: complete }),
  'llm.stream': method({
    read: readConversation,
    run(llm, request, call) {
      let text = '';
      return complete(llm, { ...request, onText: (piece) => call.progress((text += piece)) }, call);
    },
    mocked: (reply, call) => typeof reply === 'string' && call.progress(reply),
  }),
};

async function complete(
  llm: LlmBackend,
  request: LlmRequest,
  { caller, context }: Call,
): Promise<string> {
  // As in every other request to a model, no secret goes along.
  const messages = request.messages.map(({ role, content }) => ({
    role,
    content: caller.mask(content),
  }));
  const system = request.system && caller.mask(request.system);
  const reply = await llm.complete(given({ ...request, system, messages }), context);
  if (!reply) throw new Refusal('llm-unavailable', 'no completion returned');
  return reply;
}

function readConversation(args: Args): LlmRequest {
  if (!Array.isArray(args.messages))
    throw badArgument('messages must be a list of {role, content} objects');
  const system: string[] = [];
  const messages: LlmRequest['messages'] = [];
  for (const message of args.messages as unknown[]) {
    if (!isObject(message)) throw badArgument('each message must be a {role, content} object');
    const { role } = message;
    const content = shown(message.content ?? '');
    if (role === 'system') system.push(content);
    else if (role === 'user' || role === 'assistant') messages.push({ role, content });
    else throw badArgument(`unsupported message role "${shown(role)}" (user/assistant/system)`);
  }
  if (args.messages.length === 0) throw badArgument('messages must not be empty');
  if (messages.length === 0) throw badArgument('messages must include at least one user message');
  return { system: system.join('\n\n') || undefined, messages };
}
