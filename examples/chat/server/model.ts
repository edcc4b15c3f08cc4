import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { wrapLanguageModel } from 'ai';
import { aiSdkRedaction } from 'fa-widget-sdk/adapters';
import { scriptedModel } from './scripted/model.ts';
import { secrets } from './secrets.ts';

const { LLM_BASE_URL: baseURL, LLM_API_KEY: apiKey, LLM_MODEL: name } = process.env;

// A provider's error may quote the key.
if (apiKey) secrets.mask(apiKey);

/** Answers both the chat and `jsr.fa.llm`. No secret reaches it. */
export const model = wrapLanguageModel({
  model: baseURL
    ? createOpenAICompatible({ name: 'llm', baseURL, apiKey })(name || 'gpt-4o-mini')
    : scriptedModel,
  middleware: aiSdkRedaction(secrets),
});

export const describeError = (error: unknown) =>
  secrets.redact(error instanceof Error ? error.message : String(error));
