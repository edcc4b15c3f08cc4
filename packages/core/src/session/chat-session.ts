import { withDefaultLimits, type ChatLimits } from '../limits.ts';
import { Listeners } from '../listeners.ts';
import { errorNotice, type ErrorReport } from '../messages/error-notice.ts';
import {
  formatOverflowNotice,
  formatWidgetEvent,
  type Overflow,
} from '../messages/format-event.ts';
import { SecretStore } from '../secrets/secret-store.ts';
import { guardStore } from '../store/guard-store.ts';
import { createMemoryStore } from '../store/memory-store.ts';
import type { StoreError, WidgetStore } from '../store/widget-store.ts';
import { isTarget, TARGETS, type Target } from '../target.ts';
import { ApprovalPolicy, type ApprovalOptions } from '../tools/approval.ts';
import { DYNAMIC_MESSAGE, dynamicMessageTool } from '../tools/dynamic-message.ts';
import { editingTools, type WidgetReading, type WidgetUpdate } from '../tools/editing-tools.ts';
import { requestSecretTool, type SecretGrant } from '../tools/request-secret.ts';
import { runToolCalls, type RunOptions } from '../tools/run-tool-calls.ts';
import type { Tool, ToolCall, ToolContext, ToolResult } from '../tools/tool.ts';
import { readRequest } from '../tools/widget-request.ts';
import { askForSecret } from './ask-for-secret.ts';
import { ChatWidgets, type ChatWidget, type SkippedRecord } from './chat-widgets.ts';
import { Drafts, type WidgetDraft } from './drafts.ts';
import { Outbox, type Deliver, type OutgoingMessage } from './outbox.ts';
import { Presenter } from './presenter.ts';
import { Prompts, type SecretRequest } from './prompts.ts';
import type { TrialBoot } from './trial-boot.ts';
import { WidgetEditor, type LiveWidget } from './widget-editor.ts';
import type { WidgetRecord } from './widget-record.ts';

export interface ChatSessionOptions {
  /** The chat to open, with its saved widgets. The default is a new one; `null` opens none. */
  chatId?: string | null;
  /** Records that you saved yourself, to replay in place of the store's. */
  records?: readonly unknown[];
  /** Starts a run for messages that arrive while the agent is idle. See also `connect`. */
  deliver?: Deliver;
  /** What new widgets are written for. The default is `web`; `fa` is exactly what the Fa app runs. */
  target?: Target;
  store?: WidgetStore;
  secrets?: SecretStore;
  approval?: Omit<ApprovalOptions, 'prompt'>;
  /** Checks each widget's source before it is presented. `false` turns that off. */
  trialBoot?: TrialBoot | false;
  /** On by default. `false` only loads each source, and does not draw it or work its controls. */
  review?: boolean;
  /** Adds the tools `read_widget` and `update_widget`. Off by default. */
  editing?: boolean;
  /** Tells the model that it can use secrets in shell commands. Off by default. */
  shell?: boolean;
  /** Replaces `credentialHuntNudge`. */
  nudge?: string;
  limits?: Partial<ChatLimits>;
}

const NONE: readonly never[] = [];

// Not `randomUUID`, which pages served over plain HTTP lack.
const newChatId = () => `chat-${crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)}`;

/**
 * Joins an agent loop, a chat UI and the widgets in it. Each array that it exposes is replaced when
 * it changes, so `subscribe` and a getter are all that `useSyncExternalStore` needs.
 */
export class ChatSession {
  /** `dynamic_message` and `request_secret`, then those of `editing`, bound to this session. */
  readonly tools: readonly [dynamicMessage: Tool, requestSecret: Tool, ...editing: Tool[]];
  /** What new widgets are written for. A replayed widget keeps the target in its record. */
  readonly target: Target;
  readonly store: WidgetStore;
  readonly secrets: SecretStore;
  readonly approval: ApprovalPolicy;
  readonly limits: ChatLimits;
  /** The questions for the user. A UI answers them with `prompts.serve`. */
  readonly prompts = new Prompts();
  /** Resolves when the open chat's records and the saved secrets are loaded. */
  ready: Promise<void> = Promise.resolve();

  readonly #listeners = new Listeners();
  readonly #outbox: Outbox;
  readonly #presenter: Presenter;
  readonly #editor: WidgetEditor;
  readonly #drafts: Drafts;
  #chat: ChatWidgets | undefined;

  constructor(options: ChatSessionOptions = {}) {
    const { target = 'web' } = options;
    if (!isTarget(target)) {
      throw new RangeError(`target must be ${TARGETS.join(' or ')} (got ${String(target)}).`);
    }
    this.target = target;
    const limits = (this.limits = withDefaultLimits(options.limits));
    this.store = options.store ?? createMemoryStore();
    this.secrets = options.secrets ?? new SecretStore();
    const { secrets } = this;
    const presenter = (this.#presenter = new Presenter({
      trialBoot: options.trialBoot || undefined,
      review: options.review ?? true,
      limits,
      secrets,
    }));
    const store = guardStore(this.store);
    this.#editor = new WidgetEditor({ chat: () => this.#chat, store, presenter, secrets, limits });
    this.#drafts = new Drafts(limits.titleLength, secrets.redact, () => this.#listeners.notify());
    this.#outbox = new Outbox(() => this.#listeners.notify(), this.secrets.redact);
    this.approval = new ApprovalPolicy({
      ...options.approval,
      prompt: (request, context) => {
        const masked = { ...request, arguments: this.secrets.redactJson(request.arguments) };
        return this.prompts.ask('approval', masked, context);
      },
    });
    this.tools = [
      dynamicMessageTool({
        limits,
        target,
        callback: (request, context) =>
          presenter.present(this.#chat, { ...request, target }, context, 'present'),
      }),
      requestSecretTool({
        limits,
        nudge: options.nudge,
        shell: options.shell,
        unattended: () => this.approval.mode === 'unattended',
        callback: (name, reason, context) =>
          this.requestSecret({ name, reason, asker: { kind: 'agent' } }, context),
      }),
      ...(options.editing ? editingTools(this.#editor, limits) : []),
    ];
    if (options.deliver) this.connect(options.deliver);
    void this.open(options.chatId === undefined ? newChatId() : options.chatId, options.records);
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'ChatSession';
  }

  get chatId(): string | null {
    return this.#chat?.chatId ?? null;
  }

  /** The open chat's widgets, oldest first. */
  get widgets(): readonly ChatWidget[] {
    return this.#chat?.all ?? NONE;
  }

  /** The widgets whose calls are still being written or reviewed. Draw a placeholder for each. */
  get drafts(): readonly WidgetDraft[] {
    return this.#drafts.all;
  }

  /** The saved records that could not be replayed, and why. */
  get skippedRecords(): readonly SkippedRecord[] {
    return this.#chat?.skipped ?? NONE;
  }

  /** Why the open chat's records are not being read or saved. */
  get storeError(): StoreError | undefined {
    return this.#chat?.storeError;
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

  /** Switches to a chat and replays its widgets, from `records` or else from the store. */
  open(chatId: string | null, records?: readonly unknown[]): Promise<void> {
    const notify = () => this.#listeners.notify();
    if (this.#chat) this.#chat.closed = true;
    this.#chat = chatId === null ? undefined : new ChatWidgets(chatId, this.store, notify);
    this.#presenter.startRun();
    this.#drafts.clear();
    this.#outbox.reset();
    this.prompts.declineAll();
    this.approval.alwaysAllowed.clear();
    if (this.#chat) this.#chat.ready = this.#chat.load(records);
    this.ready = Promise.all([this.#chat?.ready, this.secrets.ready]).then(() => {});
    notify();
    return this.ready;
  }

  /** The open chat's records, as JSON to keep beside your own transcript. */
  records(): WidgetRecord[] {
    return this.#chat?.records() ?? [];
  }

  widget(id: string): ChatWidget | undefined {
    return this.widgets.find((widget) => widget.id === id);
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
    return this.#outbox.connect(deliver);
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
    this.#outbox.add({ kind: 'user', text });
  }

  /** Asks the user for a secret and stores it. Resolves `null` for a decline. */
  requestSecret(
    request: SecretRequest,
    context?: { signal?: AbortSignal },
  ): Promise<Required<SecretGrant> | null> {
    return askForSecret(this, request, context);
  }

  /** Sends a widget's event to the model. Returns the text, or nothing for an unknown widget. */
  emit(widgetId: string, event: string, payload?: unknown): string | undefined {
    const widget = this.widget(widgetId);
    if (!widget) return undefined;
    const text = formatWidgetEvent(widget.title, event, payload, this);
    return this.#sendFrom(widget, 'event', text, { eventCount: widget.eventCount + 1 });
  }

  /** Tells the model about a widget's error, once per fingerprint. Returns the text if it did. */
  reportError(widgetId: string, report: ErrorReport): string | undefined {
    const widget = this.widget(widgetId);
    const reported = widget?.reportedErrors ?? [];
    if (!widget || reported.length >= this.limits.errorNoticesPerWidget) return undefined;
    const notice = errorNotice(widgetId, report, this);
    if (!notice || reported.includes(notice.fingerprint)) return undefined;
    const reportedErrors = [...reported, notice.fingerprint];
    return this.#sendFrom(widget, 'error', notice.text, { reportedErrors });
  }

  /** Tells the model, once per widget, that it is too wide. Returns the text if it did. */
  reportOverflow(widgetId: string, overflow: Overflow): string | undefined {
    const widget = this.widget(widgetId);
    if (!widget || widget.overflowReported) return undefined;
    const text = formatOverflowNotice(widget.title, overflow, this);
    return this.#sendFrom(widget, 'overflow', text, { overflowReported: true });
  }

  #sendFrom(
    widget: ChatWidget,
    kind: OutgoingMessage['kind'],
    text: string,
    changes: Partial<WidgetRecord>,
  ): string {
    void this.#chat?.update(widget.id, changes);
    this.#outbox.add({ kind, text, widgetId: widget.id });
    return text;
  }

  readonly #presentAuthored: ToolContext['present'] = (sent, context) => {
    // `sourceBytes` bounds what a model writes. This source is the embedder's own.
    const request = readRequest({ ...sent }, { ...this.limits, sourceBytes: Infinity });
    const { target = this.target } = sent;
    return this.#presenter.present(this.#chat, { ...request, target }, context, 'authored');
  };
}
