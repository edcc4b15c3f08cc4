export type * from './conversation/chat-agent.ts';
export { Conversation, type ConversationOptions } from './conversation/conversation.ts';
export { downloaded } from './downloaded.ts';
export { unguessableId } from './ids.ts';
export { isObject, type Json, type JsonObject } from './json.ts';
export { CHAT_LIMITS, type ChatLimits } from './limits.ts';
export { Listeners } from './listeners.ts';
export * from './messages/error-notice.ts';
export {
  formatOverflowNotice,
  formatWidgetEvent,
  type FormatOptions,
  type Overflow,
} from './messages/format-event.ts';
export { resolveLimits } from './resolve-limits.ts';
export * from './secrets/maskable.ts';
export * from './secrets/redactor.ts';
export { SECRET_NAME_PATTERN } from './secrets/secret-name.ts';
export * from './secrets/secret-store.ts';
export { secretValue } from './secrets/secret-value.ts';
export { askForSecret } from './session/ask-for-secret.ts';
export * from './session/chat-session.ts';
export type * from './session/session-options.ts';
export type { ChatWidget, SkippedRecord } from './session/chat-widgets.ts';
export type { WidgetDraft } from './session/drafts.ts';
export type { Deliver, OutgoingMessage } from './session/outbox.ts';
export * from './session/prompts.ts';
export type * from './session/trial-boot.ts';
export type { LiveWidget } from './session/widget-editor.ts';
export type { WidgetRecord } from './session/widget-record.ts';
export { Backoff } from './store/backoff.ts';
export * from './store/guard-store.ts';
export { createMemoryStore } from './store/memory-store.ts';
export * from './store/widget-store.ts';
export { messageOf, truncate, utf8Length } from './text.ts';
export { tileHeight } from './tile-height.ts';
export { ABORTED_TEXT } from './tools/abort.ts';
export * from './tools/approval.ts';
export { dynamicMessageTool, type DynamicMessageOptions } from './tools/dynamic-message.ts';
export type { WidgetReading, WidgetUpdate } from './tools/editing-tools.ts';
export * from './tools/request-secret.ts';
export * from './tools/run-tool-calls.ts';
export * from './tools/tool.ts';
export * from './tools/widget-tool.ts';
export { isTarget, TARGETS, type Target } from './target.ts';
export type { CallContext } from './extensions/call-context.ts';
export * from './extensions/extensions.ts';
export * from './extensions/schema.ts';
export type { NodeCommand } from './node-command.ts';
export type { ToolConfig, WidgetConfig } from './extensions/config.ts';
export type { ExportAppOptions, ExportedApp } from './session/export-app.ts';
