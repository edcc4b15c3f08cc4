export {
  aiSdkRedaction,
  aiSdkToolDefinitions,
  aiSdkTools,
  anthropicMessages,
  connectAiSdkChat,
  openAiChat,
  openAiResponses,
  receiveSecret,
  redactAiSdkTools,
  redactRequest,
  secretEndpoint,
  toolDefinitions,
} from '@fa-widget/adapters';
export type {
  AiSdkChat,
  AiSdkChatConnection,
  AiSdkChatOptions,
  AiSdkTool,
  AiSdkToolDefinition,
  ProviderAdapter,
  RedactionMiddleware,
  SecretEndpointOptions,
} from '@fa-widget/adapters';
