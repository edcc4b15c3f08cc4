import {
  type Conversation,
  type ChatAgent,
  type ChatSession,
  type TranscriptEntry,
} from '@fa-widget/core';
import type { Backends, Permission } from '@fa-widget/runtime';
import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { Attachment, onAbort } from '../internal/attachment.ts';
import { booleanAttribute } from '../internal/boolean-attribute.ts';
import { byValue, ThemedElement } from '../internal/themed-element.ts';
import { containTyping } from '../widget/key-event.ts';
import type { AppLibrary } from '../widget/app-saver.ts';
import type { RuntimeOptions } from '../widget/widget-starter.ts';
import type { chatKit } from './chat.kit.ts';
import type { ReadingPlace } from './reading-place.ts';
import type { TranscriptView } from './transcript-view.ts';

/** While a reply streams, `fa-transcript` is fired no more often than this. */
const STREAM_EVENT_MS = 1_000;

const PROMPT_PARTS = 'dialog, dialog-heading, dialog-content, dialog-actions, button, icon-button';
const TILE_PARTS = `tile, header, heading, live, body, error, strip, ${PROMPT_PARTS}`;

/**
 * A whole chat: transcript, tool results, widgets, composer and prompts. Give it a `session` and
 * an `agent`, or a `conversation` that you keep yourself. It fills the height of its parent.
 *
 * @tagname fa-chat
 *
 * @fires {FaTranscriptEvent} fa-transcript - The transcript changed: `detail.entries` is JSON to save. At most once a second while a reply streams.
 * @fires {FaMessageEvent} fa-message - One of its widgets sent a message.
 * @fires {FaErrorEvent} fa-error - One of its widgets had an error.
 * @fires {FaDiagnosticEvent} fa-diagnostic - One of its widgets has advice for its author.
 * @fires {FaStartEvent} fa-start - One of its widgets was started.
 *
 * @slot header - Above the transcript.
 * @slot empty - Replaces what an empty chat shows.
 * @slot composer-actions - Your own buttons beside Send.
 * @slot footer - Below the composer.
 *
 * @csspart chat - The whole chat.
 * @csspart transcript - The list of messages.
 * @csspart message - Each message.
 * @csspart user-message - A message that the user typed.
 * @csspart widget-message - A widget's event, or a notice about it.
 * @csspart pending-message - A message that the model has not been given yet.
 * @csspart assistant-message - What the assistant said.
 * @csspart tool-call - A tool call.
 * @csspart tool-result - Its result, shown when the call is opened.
 * @csspart widget - Each `<fa-widget>`. Its `tile`, `header`, `heading`, `live`, `body`, `error` and `strip` are passed on.
 * @csspart mark - A line from the chat itself, such as that a reply was stopped.
 * @csspart working - What shows that the assistant is at work.
 * @csspart banner - A note that something failed.
 * @csspart composer - The form for a new message.
 * @csspart input - Its field.
 * @csspart send-button - Its Send button.
 * @csspart stop-button - Its Stop button.
 * @csspart dialog - Each prompt's sheet.
 * @csspart button - Each text button.
 *
 * @cssprop --fa-font-family - The font of the chat and its widgets.
 * @cssprop --fa-primary - The main colour of the chat and its widgets.
 * @cssprop --fa-ui-background - The chat's background.
 * @cssprop [--fa-ui-chat-width=680px] - The widest that the transcript gets.
 */
export class FaChat extends ThemedElement {
  static override properties: PropertyDeclarations = {
    session: { attribute: false },
    agent: { attribute: false },
    conversation: { attribute: false },
    permissions: { ...byValue, attribute: false },
    locale: {},
    diagnostics: { type: Boolean, converter: booleanAttribute },
    backends: { attribute: false },
    allowResource: { attribute: false },
    options: { attribute: false },
    apps: { attribute: false },
  };

  /** The chat session, with its tools, widgets and secrets. */
  declare session?: ChatSession;
  /** Your agent loop. It is run for each message, and may be replaced between runs. */
  declare agent?: ChatAgent;
  /** In place of `session` and `agent`: a conversation that outlives this element. */
  declare conversation?: Conversation;
  /** The flags that each widget starts with. Default: none, as in Fa. */
  declare permissions?: readonly Permission[];
  /** Passed to each widget. */
  declare locale?: string;
  /** Passed to each widget. */
  diagnostics?: boolean = false;
  /** Passed to each widget. */
  declare backends?: Backends;
  /** Passed to each widget. */
  declare allowResource?: (url: string) => boolean;
  /** Passed to each widget. */
  declare options?: RuntimeOptions;
  /** Passed to each widget, which then offers "Save as app". */
  declare apps?: AppLibrary;

  #own?: Conversation;
  /** The chat that was open when `#own` was let go. */
  #ownChatId?: string | null;
  #madeTranscript?: TranscriptView;
  #scroller?: HTMLElement;
  #place?: ReadingPlace;
  /** Replaced when a property changes, so that the widgets that are drawn get it. */
  #settings = {};
  /** The last of the conversation's `ready` promises to have resolved. */
  #loaded?: Promise<void>;
  readonly #scrolling = new Attachment(
    this,
    () => this.#scroller,
    (scroller, signal) => this.#keepPlace(scroller, signal),
  );

  constructor() {
    super();
    new Attachment(
      this,
      () => (this.agent && !this.conversation ? this.session : undefined),
      (session, signal) => this.#converse(session, signal),
    );
    new Attachment(
      this,
      () => this.#shown,
      (conversation, signal) => this.#follow(conversation, signal),
    );
  }

  /** The transcript, as plain JSON with secrets masked. */
  get entries(): readonly TranscriptEntry[] {
    return this.#shown?.entries ?? [];
  }

  /** Sends a message as if the user had typed it. */
  send(message: string): void {
    (this.conversation?.session ?? this.session)?.send(message);
    this.#place?.goToEnd();
  }

  /** Stops the live run. */
  stop(): void {
    this.#shown?.abort();
  }

  get #kit() {
    return this.kit as typeof chatKit;
  }

  get #transcript(): TranscriptView {
    return (this.#madeTranscript ??= new this.#kit.TranscriptView());
  }

  get #shown(): Conversation | undefined {
    return this.conversation ?? this.#own;
  }

  #converse(session: ChatSession, signal: AbortSignal): void {
    const latest = () => this.agent;
    const agent: ChatAgent = {
      get tools() {
        return latest()?.tools;
      },
      get maxTurns() {
        return latest()?.maxTurns;
      },
      run: async (run) => latest()?.run(run),
    };
    // An element that is put back on the page goes on with its transcript.
    const entries =
      this.#own?.session === session && this.#ownChatId === session.chatId ? this.#own.entries : [];
    const own = (this.#own = session.converse({ agent, entries, persist: true }));
    onAbort(signal, () => {
      own.dispose();
      this.#ownChatId = session.chatId;
    });
  }

  #follow(conversation: Conversation, signal: AbortSignal): void {
    let { entries } = conversation;
    let firedAt = 0;
    let awaited: Promise<void> | undefined;
    const awaitLoad = async () => {
      if (awaited === conversation.ready) return;
      const ready = (awaited = conversation.ready);
      await ready;
      if (signal.aborted || ready !== awaited) return;
      this.#loaded = ready;
      this.requestUpdate();
    };
    void awaitLoad();
    const stop = conversation.subscribe(() => {
      this.requestUpdate();
      void awaitLoad();
      if (entries === conversation.entries) return;
      const last = conversation.entries.at(-1);
      const isStreaming = conversation.running && last?.role === 'assistant' && last.partial;
      if (isStreaming && Date.now() - firedAt < STREAM_EVENT_MS) return;
      firedAt = Date.now();
      entries = conversation.entries;
      this.emit('fa-transcript', { entries });
    });
    onAbort(signal, stop);
    this.requestUpdate();
  }

  #keepPlace(scroller: HTMLElement, signal: AbortSignal): void {
    const moved = () => this.requestUpdate();
    const nears = (keys: string[]) => this.#transcript.reveal(keys) && moved();
    this.#place = new this.#kit.ReadingPlace(scroller, { moved, nears }, signal);
  }

  #find(selector: string): HTMLElement | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>(selector) ?? undefined;
  }

  readonly #jumpToEnd = () => {
    this.#scroller?.focus({ preventScroll: true });
    this.#place?.goToEnd();
  };

  protected override update(changed: PropertyValues): void {
    if (changed.size > 0) this.#settings = {};
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    // Stop and Retry go when their work is done, and would take the focus with them.
    if (focused?.localName === 'button' && !focused.isConnected) this.#find('textarea')!.focus();
  }

  protected override updated(): void {
    if (this.#scroller || !this.kit) return;
    containTyping(this.#find('.composer')!);
    this.#scroller = this.#find('.scroller');
    this.#scrolling.sync();
  }

  #renderWidget(
    { widgetId, toolCallId }: { widgetId?: string; toolCallId?: string },
    session: ChatSession,
  ) {
    // The transcript is a live region, which must not read out each of a widget's renders.
    return html`<fa-widget
      part="widget"
      exportparts=${TILE_PARTS}
      aria-live="off"
      ?hidden=${widgetId !== undefined && !session.widget(widgetId)}
      .session=${session}
      .widgetId=${widgetId}
      .toolCallId=${toolCallId}
      .theme=${this.theme}
      .strings=${this.strings}
      .locale=${this.locale}
      .diagnostics=${this.diagnostics}
      .permissions=${this.permissions}
      .backends=${this.backends}
      .allowResource=${this.allowResource}
      .options=${this.options}
      .apps=${this.apps}
    ></fa-widget>`;
  }

  #renderTranscript(conversation: Conversation | undefined) {
    const { text } = this;
    const drawing = conversation && {
      conversation,
      text,
      settings: this.#settings,
      widget: (which: object) => this.#renderWidget(which, conversation.session),
    };
    const skipped = conversation?.skippedEntries.length;
    return html`<div class="transcript" part="transcript" role="log" aria-label=${text.transcript}>
      ${skipped ? this.#kit.note(text.unreadable(skipped)) : nothing}
      <div class="pages">${drawing && this.#transcript.pages(drawing)}</div>
      ${drawing && this.#transcript.ending(drawing)}
    </div>`;
  }

  #renderEmpty({ entries, session, ready }: Conversation) {
    if (entries.length > 0 || session.pending.length > 0 || ready !== this.#loaded) return nothing;
    return html`<div class="empty">
      <slot name="empty"
        >${this.#kit.icon('spark')}
        <p>${this.text.emptyChat}</p></slot
      >
    </div>`;
  }

  #renderChat(conversation: Conversation | undefined) {
    const { text } = this;
    return html`
      <div class="chat" part="chat">
        <slot name="header"></slot>
        <div class="scroller" tabindex="0" role="group" aria-label=${text.transcript}>
          ${this.#renderTranscript(conversation)} ${conversation && this.#renderEmpty(conversation)}
        </div>
        <div class="footer">
          ${
            this.#place?.isAway
              ? html`<button
                  type="button"
                  class="icon-button jump"
                  aria-label=${text.jumpToLatest}
                  title=${text.jumpToLatest}
                  @click=${this.#jumpToEnd}
                >
                  ${this.#kit.icon('down')}
                </button>`
              : nothing
          }
          ${conversation && this.#kit.banners(conversation, text)}
          ${this.#kit.composer({
            text,
            running: conversation?.running ?? false,
            send: (message) => this.send(message),
            stop: () => this.stop(),
          })}
          <slot name="footer"></slot>
        </div>
      </div>
    `;
  }

  protected override renderContent(): unknown {
    const { theme, strings } = this;
    const conversation = this.#shown;
    const session = conversation?.session;
    // The prompts do not wait for the kit, since a question that nothing serves is declined.
    return html`
      ${this.kit ? this.#renderChat(conversation) : this.renderWithoutKit()}
      <fa-approval-prompt
        exportparts=${PROMPT_PARTS}
        .session=${session}
        .theme=${theme}
        .strings=${strings}
      ></fa-approval-prompt>
      <fa-secret-prompt
        exportparts=${PROMPT_PARTS}
        .session=${session}
        .theme=${theme}
        .strings=${strings}
      ></fa-secret-prompt>
    `;
  }
}
