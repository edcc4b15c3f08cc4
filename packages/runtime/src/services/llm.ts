import { isObject } from '@fa-widget/core';
import type { LlmBackend, LlmRequest } from '../backends/index.ts';
import { backedBy } from './access.ts';
import { anything, badArgument, expectedText, given, shown } from './arguments.ts';
import type { Call } from './caller.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const asking = {
  ...backedBy(
    'llm',
    ({ backends }) => backends.llm,
    'no LLM is connected — connect a model in the Fa settings first',
    'llm-unavailable',
  ),
  resolves: 'string',
};

const messages = anything('LlmMessage[]')
  .with({ required: true, doc: "At least one must be the user's." })
  .map(readConversation);

export const llmService: Service = {
  title: 'A model',
  guide: 'A message is {role, content}; onDelta gets all the text so far.',
  methods: [
    declareMethod({
      name: 'fa.llm',
      doc: 'Asks the connected model, with no tools and outside the chat. Secrets are masked on the way.',
      ...asking,
      args: { prompt: expectedText },
      stubs: [{ takes: ['prompt'] }],
      run: (llm, { prompt }, call) =>
        complete(llm, { messages: [{ role: 'user', content: prompt }] }, call),
    }),
    declareMethod({
      name: 'fa.llm.chat',
      doc: 'The same, for a conversation.',
      ...asking,
      args: { messages },
      stubs: [{ takes: ['messages'] }],
      run: (llm, args, call) => complete(llm, args.messages, call),
    }),
    declareMethod({
      name: 'fa.llm.stream',
      doc: '`onDelta` gets all the text so far, not just what is new. Rejects if the reply breaks off.',
      ...asking,
      args: { messages },
      stubs: [{ takes: ['messages'], progress: 'onDelta' }],
      run(llm, args, call) {
        let text = '';
        const onText = (piece: string) => call.progress((text += piece));
        return complete(llm, { ...args.messages, onText }, call);
      },
      mocked: (reply, call) => typeof reply === 'string' && call.progress(reply),
    }),
  ],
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

function readConversation(list: unknown): LlmRequest {
  if (!Array.isArray(list)) throw badArgument('messages must be a list of {role, content} objects');
  const system: string[] = [];
  const messages: LlmRequest['messages'] = [];
  for (const message of list as unknown[]) {
    if (!isObject(message)) throw badArgument('each message must be a {role, content} object');
    const { role } = message;
    const content = shown(message.content ?? '');
    if (role === 'system') system.push(content);
    else if (role === 'user' || role === 'assistant') messages.push({ role, content });
    else throw badArgument(`unsupported message role "${shown(role)}" (user/assistant/system)`);
  }
  if (list.length === 0) throw badArgument('messages must not be empty');
  if (messages.length === 0) throw badArgument('messages must include at least one user message');
  return { system: system.join('\n\n') || undefined, messages };
}
