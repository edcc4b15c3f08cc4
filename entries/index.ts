import { ChatSession, type ChatSessionOptions, type TrialBoot } from '@fa-widget/core';
import { indexedDbStore } from '@fa-widget/runtime/setup';

export {
  ApprovalPolicy,
  CHAT_LIMITS,
  Conversation,
  createMemoryStore,
  createSecretStore,
  credentialHuntNudge,
  dynamicMessageTool,
  formatWidgetEvent,
  Redactor,
  requestSecretTool,
  runToolCalls,
  StoreError,
  ToolError,
} from '@fa-widget/core';
export type {
  AgentRun,
  ApprovalAnswer,
  ApprovalMode,
  ApprovalOptions,
  ApprovalRequest,
  Asker,
  ChatAgent,
  ChatLimits,
  ChatSession,
  ChatSessionOptions,
  ChatWidget,
  ConsentRequest,
  ConversationOptions,
  Deliver,
  DynamicMessageOptions,
  Grants,
  Json,
  JsonObject,
  OutgoingMessage,
  PromptHandler,
  Redaction,
  RequestSecretOptions,
  RunOptions,
  SecretAnswer,
  SecretBacking,
  SecretGrant,
  SecretRequest,
  SecretStore,
  SecretStoreOptions,
  StorageChange,
  StoredState,
  Tool,
  ToolCall,
  ToolContext,
  ToolDefinition,
  ToolOutput,
  ToolResult,
  TranscriptEntry,
  TrialBoot,
  WidgetRecord,
  WidgetRequest,
  WidgetStore,
} from '@fa-widget/core';
export { indexedDbStore, readPackage } from '@fa-widget/runtime/setup';

// The sandbox is downloaded when the first widget is presented, not when the page loads.
const trialBoot: TrialBoot = async (request, context) =>
  (await import('@fa-widget/runtime')).trialBoot(request, context);

/**
 * Joins your agent loop and chat UI to the two tools. By default each widget's source is tried
 * before it is presented, and widgets are saved in IndexedDB, or in memory where there is none.
 */
export function createChatSession(options: ChatSessionOptions = {}): ChatSession {
  return new ChatSession({
    ...options,
    trialBoot: options.trialBoot ?? trialBoot,
    store: options.store ?? ('indexedDB' in globalThis ? indexedDbStore() : undefined),
  });
}
