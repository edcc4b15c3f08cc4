import { isObject } from '@fa-widget/core';
import { isCutShort } from './chat-types.ts';

/** The shape of `backends.llm`. */
export interface AiSdkLlmBackend {
  complete(
    request: {
      system?: string;
      messages: { role: 'user' | 'assistant'; content: string }[];
      onText?: (piece: string) => void;
    },
    context: { signal?: AbortSignal },
  ): Promise<string>;
}

async function* chunksOf(body: NonNullable<Response['body']>) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const lines = (rest + next.value).split('\n');
    rest = lines.pop()!;
    for (const line of lines) {
      const chunk: unknown = line.startsWith('data: {') && JSON.parse(line.slice('data: '.length));
      if (isObject(chunk)) yield chunk;
    }
  }
}

/**
 * Backs `jsr.fa.llm` with your route, which gets `{system, messages}` and answers with
 * `toUIMessageStreamResponse()`. A plain text stream would end alike whether or not the model failed.
 */
export function aiSdkLlmBackend(
  url: string | URL,
  options: { headers?: Record<string, string> } = {},
): AiSdkLlmBackend {
  return {
    async complete({ system, messages, onText }, { signal }) {
      const headers = { ...options.headers, 'content-type': 'application/json' };
      const body = JSON.stringify({ system, messages });
      const response = await fetch(url, { method: 'POST', headers, body, signal });
      if (!response.ok || !response.body) {
        throw new Error(`the model's route answered HTTP ${response.status}`);
      }
      let text = '';
      for await (const { type, delta, errorText, finishReason } of chunksOf(response.body)) {
        if (type === 'error') throw new Error(String(errorText));
        if (type === 'text-delta' && typeof delta === 'string') {
          text += delta;
          onText?.(delta);
        }
        if (type === 'finish' && !isCutShort(finishReason)) return text;
      }
      throw new Error("the model's reply was cut off");
    },
  };
}
