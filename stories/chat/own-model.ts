import type { AgentRun, ChatAgent, ChatSession, ToolCall, TranscriptEntry } from 'fa-widget-sdk';
import { modelErrorText, openAiChat, redactRequest } from 'fa-widget-sdk/adapters';
import OpenAI from 'openai';

export interface ModelAddress {
  /** What comes before `/chat/completions`. */
  baseURL: string;
  model: string;
  /** Absent for a server that needs none. */
  key?: string;
}

const MAX_TURNS = 12;

/** Providers refuse a history with arguments that are not JSON, as those of a cut-off call are. */
function argumentsOf({ arguments: given }: ToolCall): string {
  try {
    return JSON.stringify(typeof given === 'string' ? JSON.parse(given) : (given ?? {}));
  } catch {
    return '{}';
  }
}

function toMessages(entry: TranscriptEntry): OpenAI.ChatCompletionMessageParam[] {
  if (entry.role === 'widget') return [];
  if (entry.role !== 'tool') return [{ role: entry.role, content: entry.text }];
  const { id, name } = entry.call;
  const called = { name, arguments: argumentsOf(entry.call) };
  return [
    { role: 'assistant', tool_calls: [{ id, type: 'function', function: called }] },
    { role: 'tool', tool_call_id: id, content: entry.result?.text ?? 'Operation aborted' },
  ];
}

/** An agent that asks an OpenAI-compatible server, straight from the page. */
export function ownModel(session: ChatSession, { baseURL, model, key }: ModelAddress): ChatAgent {
  // The client's own headers would fail the CORS check of many servers.
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const client = new OpenAI({
    baseURL,
    apiKey: 'in the headers',
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    fetch: (url, init) => fetch(url, { ...init, headers, redirect: 'error' }),
  });

  /** Resolves whether the model called tools, and so has more to say. */
  async function takeTurn(run: AgentRun): Promise<boolean> {
    const system = { role: 'system', content: session.systemPrompt() } as const;
    const messages = [system, ...run.nextTurn().flatMap(toMessages)];
    const request = { model, messages, tools: openAiChat.tools(run.tools) };
    const stream = client.chat.completions.stream(redactRequest(request, session.secrets), {
      signal: run.signal,
    });
    // Some servers number each reply's calls from zero, and a chat takes an id to mean one call.
    const idOf = (index: number) => `call_${messages.length}_${index}`;
    stream.on('tool_calls.function.arguments.delta', (call) =>
      run.streamCall(idOf(call.index), call.name, call.arguments),
    );
    await run.say(
      (async function* () {
        for await (const chunk of stream) yield chunk.choices[0]?.delta?.content;
      })(),
    );
    const [choice] = (await stream.finalChatCompletion()).choices;
    if (choice?.finish_reason === 'length') {
      run.mark('cut');
      return false;
    }
    const calls = openAiChat.calls(choice?.message ?? {});
    if (calls.length === 0) return false;
    await run.callTools(calls.map((call, index) => ({ ...call, id: idOf(index) })));
    return true;
  }

  const explain = (error: unknown) =>
    error instanceof OpenAI.APIConnectionError
      ? `${baseURL} did not answer. Check the address, and that its CORS settings allow ${location.origin}.`
      : modelErrorText(error, session.secrets);

  return {
    maxTurns: MAX_TURNS,
    async run(run) {
      try {
        while (await takeTurn(run));
      } catch (error) {
        throw error instanceof OpenAI.OpenAIError ? new Error(explain(error)) : error;
      }
    },
  };
}
