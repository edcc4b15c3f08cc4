import { Conversation, type ConversationOptions } from '../conversation/conversation.ts';
import { randomId } from '../ids.ts';
import type { Extensions } from '../extensions/extensions.ts';
import { withDefaultLimits, type ChatLimits } from '../limits.ts';
import { Listeners } from '../listeners.ts';
import type { ErrorReport } from '../messages/error-notice.ts';
import type { Overflow } from '../messages/format-event.ts';
import { SecretStore } from '../secrets/secret-store.ts';
import { openChats } from '../store/chat-store.ts';
import { guardStore, type GuardedStore } from '../store/guard-store.ts';
import { createMemoryStore } from '../store/memory-store.ts';
import type { StoreError, WidgetStore } from '../store/widget-store.ts';
import { isTarget, TARGETS, type Target } from '../target.ts';
import { ApprovalPolicy } from '../tools/approval.ts';
import { DYNAMIC_MESSAGE } from '../tools/dynamic-message.ts';
import type { WidgetReading, WidgetUpdate } from '../tools/editing-tools.ts';
import type { SecretGrant } from '../tools/request-secret.ts';
import { runToolCalls, type RunOptions } from '../tools/run-tool-calls.ts';
import type { Tool, ToolCall, ToolContext, ToolResult } from '../tools/tool.ts';
import { askForSecret } from './ask-for-secret.ts';
import type { ChatWidget, ChatWidgets, SkippedRecord } from './chat-widgets.ts';
import { Drafts, type WidgetDraft } from './drafts.ts';
import type { ExportAppOptions, ExportedApp } from './export-app.ts';
import { OpenChat } from './open-chat.ts';
import { Outbox, type Deliver, type OutgoingMessage } from './outbox.ts';
import { Presenter } from './presenter.ts';
import { Prompts, type SecretRequest } from './prompts.ts';
import type { ChatSessionOptions } from './session-options.ts';
import { bindTools } from './session-tools.ts';
import { WidgetEditor, type LiveWidget } from './widget-editor.ts';
import { WidgetMessages } from './widget-messages.ts';
import type { WidgetRecord } from './widget-record.ts';

const NONE: readonly never[] = [];

/**
 * Joins an agent loop, a chat UI and the widgets in it. Each array that it exposes is replaced when
 * it changes, so `subscribe` and a getter are all that `useSyncExternalStore` needs.
 */
export class ChatSession {
  /** `dynamic_message` and `request_secret`, then those of `editing`, bound to this session. */
  readonly tools: readonly [dynamicMessage: Tool, requestSecret: Tool, ...editing: Tool[]];
  /** What new widgets are written for. A replayed widget keeps the target in its record. */
  readonly target: Target;
  readonly extensions: Extensions | undefined;
  readonly backends: object | undefined;
  readonly store: WidgetStore;
  readonly secrets: SecretStore;
  readonly approval: ApprovalPolicy;
  readonly limits: ChatLimits;
  /** The questions for the user. A UI answers them with `prompts.serve`. */
  readonly prompts = new Prompts();
  /** Resolves when the open chat's records and the saved secrets are loaded. */
  ready: Promise<void> = Promise.resolve();

  readonly #listeners = new Listeners();
  readonly #store: GuardedStore;
  readonly #outbox: Outbox;
  readonly #messages: WidgetMessages;
  readonly #presenter: Presenter;
  readonly #editor: WidgetEditor;
  readonly #drafts: Drafts;
  readonly #guide: ChatSessionOptions['guide'];
  readonly #presentAuthored: ToolContext['present'];
  #chat: OpenChat | undefined;

  constructor(options: ChatSessionOptions = {}) {
    const { target = 'web' } = options;
    if (!isTarget(target)) {
      throw new RangeError(`target must be ${TARGETS.join(' or ')} (got ${String(target)}).`);
    }
    this.target = target;
    this.extensions = options.extensions;
    this.backends = options.backends;
    this.#guide = options.guide;
    const limits = (this.limits = withDefaultLimits(options.limits));
    this.store = options.store ?? createMemoryStore();
    this.secrets = options.secrets ?? new SecretStore();
    const { secrets } = this;
    const presenter = (this.#presenter = new Presenter({
      trialBoot: options.trialBoot || undefined,
      review: options.review ?? true,
      extensions: options.extensions,
      limits,
      secrets,
    }));
    const store = (this.#store = guardStore(this.store));
    const widgets = () => this.#widgets;
    const editor = new WidgetEditor({ chat: widgets, store, presenter, secrets, limits });
    this.#editor = editor;
    this.#drafts = new Drafts(limits.titleLength, secrets.redact, this.#notify);
    const outbox = (this.#outbox = new Outbox(() => {
      this.#chat?.savedMessages.update();
      this.#notify();
    }, secrets));
    this.#messages = new WidgetMessages({
      widgets,
      outbox,
      secrets,
      limits,
      onChange: this.#notify,
    });
    this.approval = new ApprovalPolicy({
      ...options.approval,
      prompt: (request, context) => {
        const masked = { ...request, arguments: this.secrets.redactJson(request.arguments) };
        return this.prompts.ask('approval', masked, context);
      },
    });
    const { tools, present } = bindTools(this, { presenter, editor, widgets }, options);
    this.tools = tools;
    this.#presentAuthored = present;
    if (options.deliver) outbox.connect(options.deliver);
    void this.open(
      options.chatId === undefined ? `chat-${randomId()}` : options.chatId,
      options.records,
    );
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'ChatSession';
  }

  get chatId(): string | null {
    return this.#chat?.store.chatId ?? null;
  }

  /** The open chat's widgets, oldest first. */
  get widgets(): readonly ChatWidget[] {
    return this.#widgets?.all ?? NONE;
  }

  /** The widgets whose calls are still being written or reviewed. Draw a placeholder for each. */
  get drafts(): readonly WidgetDraft[] {
    return this.#drafts.all;
  }

  /** The saved records that could not be replayed, and why. */
  get skippedRecords(): readonly SkippedRecord[] {
    return this.#widgets?.skipped ?? NONE;
  }

  /** Why the open chat is not being read or saved. Gone once the store has caught up. */
  get storeError(): StoreError | undefined {
    return this.#chat?.store.error;
  }

  /** How many records, entries and messages the store has failed to take. They are sent again. */
  get unsaved(): number {
    return this.#chat?.store.unsaved ?? 0;
  }

  /** A widget has failed again after the model's repairs, and the model is not being told. */
  get repairsPaused(): boolean {
    return this.#messages.repairsPaused;
  }

  get running(): boolean {
    return this.#outbox.running;
  }

  /** The messages that the model has not been given yet. */
  get pending(): readonly OutgoingMessage[] {
    return this.#outbox.pending;
  }

  /** Why the pending messages could not be delivered. Offer `retryDelivery`. */
  get deliveryError(): string | undefined {
    return this.#outbox.error;
  }

  /** Calls `listener` after any change to the above. Returns the way to stop. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /**
   * All that the model needs: the guide for this session's target, extensions and backends, and the
   * names of its secrets. Ask again for each request, since those names change.
   */
  systemPrompt(): string {
    return [this.#guide?.(this), this.secrets.systemPrompt()].filter(Boolean).join('\n');
  }

  /** Switches to a chat and replays its widgets, from `records` or else from the store. */
  open(chatId: string | null, records?: readonly unknown[]): Promise<void> {
    this.#chat?.close();
    this.#chat = undefined;
    this.#presenter.startRun();
    this.#drafts.clear();
    this.#outbox.reset();
    this.prompts.declineAll();
    this.approval.alwaysAllowed.clear();

    if (chatId !== null) {
      this.#chat = new OpenChat(chatId, {
        store: this.#store,
        outbox: this.#outbox,
        secrets: this.secrets,
        records,
        onChange: this.#notify,
        onChangeElsewhere: (before, after) => this.#messages.hear(before, after),
      });
    }
    openChats.set(this, this.#chat?.store);
    this.ready = Promise.all([this.#widgets?.ready, this.secrets.ready]).then(() => {});
    if (this.#outbox.connected) this.#adoptMessages();
    this.#messages.allowRepairs();
    this.#notify();
    return this.ready;
  }

  /** The open chat's records, as JSON to keep beside your own transcript. */
  records(): WidgetRecord[] {
    return this.#widgets?.records() ?? [];
  }

  widget(id: string): ChatWidget | undefined {
    return this.#widgets?.get(id);
  }

  /** The widget that a `dynamic_message` call presented, to draw below its result. */
  widgetForToolCall(toolCallId: string): ChatWidget | undefined {
    return this.widgets.findLast((widget) => widget.toolCallId === toolCallId);
  }

  draft(toolCallId: string): WidgetDraft | undefined {
    return this.#drafts.get(toolCallId);
  }

  /**
   * Call as a tool call streams, with its arguments so far as JSON text or a partial object. For
   * `dynamic_message`, there is then a draft until the call has its result or the run ends.
   */
  streamToolCall(toolCallId: string, toolName: string, argumentsSoFar?: unknown): void {
    if (toolName === DYNAMIC_MESSAGE) this.#drafts.stream(toolCallId, argumentsSoFar);
  }

  /** What a widget holds and shows, with secrets masked. Rejects for an unknown id. */
  readWidget(id: string): Promise<WidgetReading> {
    return this.#editor.read(id);
  }

  /** Gives a widget new data or a new source. A source that is refused changes nothing. */
  updateWidget(
    id: string,
    update: WidgetUpdate,
    context?: { signal?: AbortSignal },
  ): Promise<{ findings?: string }> {
    return this.#editor.update(id, update, context);
  }

  /** A widget as an app's folder, with a copy of its storage and no secret. */
  exportApp(id: string, options: ExportAppOptions = {}): Promise<ExportedApp> {
    return this.#editor.exportApp(id, options);
  }

  /** Saves that the user has folded or opened a widget's tile. */
  setCollapsed(widgetId: string, collapsed: boolean): void {
    void this.#widgets?.update(widgetId, { collapsed });
  }

  /** Saves how high a widget's content is, in whole pixels. */
  setLastHeight(widgetId: string, lastHeight: number): void {
    if (this.widget(widgetId)?.lastHeight === lastHeight) return;
    void this.#widgets?.update(widgetId, { lastHeight });
  }

  /** For a running widget, so that `readWidget` can ask it. Returns the way to stop. */
  attach(widgetId: string, widget: LiveWidget): () => void {
    return this.#editor.attach(widgetId, widget);
  }

  /** Call when the agent starts work. One run spans all its automatic tool round trips. */
  startRun(): void {
    this.#presenter.startRun();
    this.#outbox.setRunning(true);
  }

  /** Call when the agent is idle again, however the run ended. Pending messages start the next. */
  endRun(): void {
    this.#drafts.clear();
    this.#outbox.setRunning(false);
  }

  /** Runs one assistant message's calls: to the two tools, and to any further `tools`. */
  async runToolCalls(
    calls: readonly ToolCall[],
    { tools = [], ...options }: Partial<Omit<RunOptions, 'approval' | 'redact' | 'present'>> = {},
  ): Promise<ToolResult[]> {
    await this.secrets.ready;
    return runToolCalls(calls, {
      ...options,
      tools: [...tools, ...this.tools],
      approval: this.approval,
      redact: this.secrets.redact,
      present: this.#presentAuthored,
      onResult: (result) => {
        options.onResult?.(result);
        this.#drafts.end(result.toolCallId);
      },
    });
  }

  /** Sets who starts a run for messages; the latest wins. Returns the way to stop. */
  connect(deliver: Deliver): () => void {
    this.#adoptMessages();
    return this.#outbox.connect(deliver);
  }

  /** Starts a `Conversation` here. `<fa-chat>` asks for its own, so that its code loads with a session's. */
  converse(options: Omit<ConversationOptions, 'session'>): Conversation {
    return new Conversation({ ...options, session: this });
  }

  /** Hands over the pending messages. Call between a run's turns, so that they can steer it. */
  takeMessages(): OutgoingMessage[] {
    return this.#outbox.take();
  }

  retryDelivery(): Promise<void> {
    return this.#outbox.flush();
  }

  /** Sends what the user typed the way that widget events go: masked, steering or starting a run. */
  send(text: string): void {
    this.noteUserAction();
    this.#outbox.add({ kind: 'user', text });
  }

  /** Call when the user presses Stop. No notice goes to the model until they next act. */
  stop(): void {
    this.#messages.stop();
  }

  /** Call when the user acts other than by `send` or in a widget. It allows repairs again. */
  noteUserAction(): void {
    this.#messages.allowRepairs();
  }

  /** Asks the user for a secret and stores it. Resolves `null` for a decline. */
  requestSecret(
    request: SecretRequest,
    context?: { signal?: AbortSignal },
  ): Promise<Required<SecretGrant> | null> {
    return askForSecret(this, request, context);
  }

  /**
   * Sends a widget's event to the model; the same again within half a second is a double click, and
   * goes once. Returns the text, or nothing for an unknown widget. Unless `byUser` is false, it
   * counts as an act of the user, which allows repairs again.
   */
  emit(
    widgetId: string,
    event: string,
    payload?: unknown,
    { byUser = true } = {},
  ): string | undefined {
    return this.#messages.emit(widgetId, event, payload, byUser);
  }

  /** Tells the model about a widget's error, once per fingerprint. Returns the text if it is told. */
  reportError(widgetId: string, report: ErrorReport): string | undefined {
    return this.#messages.reportError(widgetId, report);
  }

  /** Tells the model, once per widget, that it is too wide. Returns the text if it is told. */
  reportOverflow(widgetId: string, overflow: Overflow): string | undefined {
    return this.#messages.reportOverflow(widgetId, overflow);
  }

  get #widgets(): ChatWidgets | undefined {
    return this.#chat?.widgets;
  }

  readonly #notify = () => this.#listeners.notify();

  #adoptMessages(): void {
    const saved = this.#chat?.savedMessages;
    void this.ready.then(() => saved?.adopt());
  }
}
