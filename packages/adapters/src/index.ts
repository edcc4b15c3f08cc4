export * from './ai-sdk/connect-chat.ts';
export * from './ai-sdk/redaction.ts';
export * from './ai-sdk/tools.ts';
export { anthropicMessages } from './anthropic.ts';
export { openAiChat, openAiResponses } from './openai.ts';
export type { ProviderAdapter } from './provider-adapter.ts';
export { redactRequest } from './redact-request.ts';
export * from './secret-endpoint.ts';
export { toolDefinitions } from './tool-definitions.ts';
