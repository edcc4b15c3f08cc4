import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { wrapLanguageModel } from 'ai';
import type { SecretStore } from 'fa-widget-sdk';
import { aiSdkRedaction, aiSdkUniqueCallIds } from 'fa-widget-sdk/adapters';
import { scriptedModel } from './scripted/model.ts';

const { LLM_BASE_URL: baseURL, LLM_API_KEY: apiKey, LLM_MODEL: name } = process.env;

const model = baseURL
  ? createOpenAICompatible({ name: 'llm', baseURL, apiKey })(name || 'gpt-4o-mini')
  : scriptedModel;

export const modelName = model.modelId;

/** Answers both the chat and `jsr.fa.llm`. No secret reaches it. */
export const modelFor = (secrets: SecretStore) =>
  wrapLanguageModel({ model, middleware: [aiSdkRedaction(secrets), aiSdkUniqueCallIds()] });
