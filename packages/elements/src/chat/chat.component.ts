import {
  type Conversation,
  type ChatAgent,
  type ChatSession,
  type TranscriptEntry,
} from '@fa-widget/core';
import type { Backends, Permission } from '@fa-widget/runtime';
import { html, nothing, type PropertyDeclarations } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { Attachment, onAbort } from '../internal/attachment.ts';
import { baseStyles } from '../internal/base.styles.ts';
import { booleanAttribute } from '../internal/boolean-attribute.ts';
import { icon } from '../internal/icons.ts';
import { byValue, ThemedElement } from '../internal/themed-element.ts';
import type { RuntimeOptions } from '../widget/widget-starter.ts';
import { chatStyles } from './chat.styles.ts';
import { composer } from './composer.ts';
import { entryStyles } from './entries.styles.ts';
import { assistantMessage, toolCall, userMessage } from './entries.ts';

/** How far from the end the user must have scrolled to be offered the way back. */
const AWAY_PX = 160;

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
 * @csspart tool-result - Its result.
 * @csspart widget - Each `<fa-widget>`. Its `tile`, `header`, `heading`, `live`, `body`, `error` and `strip` are passed on.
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
  static override styles = [baseStyles, chatStyles, entryStyles];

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

  #own?: Conversation;
  /** The chat that was open when `#own` was let go. */
  #ownChatId?: string | null;
  #scrolledAway = false;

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
    this.#scrollToEnd();
  }

  /** Stops the live run. */
  stop(): void {
    this.#shown?.abort();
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
    const stop = conversation.subscribe(() => {
      this.requestUpdate();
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

  readonly #scrollToEnd = () => this.shadowRoot?.querySelector('.scroller')?.scrollTo?.({ top: 0 });

  readonly #onScroll = ({ target }: Event) => {
    const away = (target as Element).scrollTop < -AWAY_PX;
    if (away === this.#scrolledAway) return;
    this.#scrolledAway = away;
    this.requestUpdate();
  };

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
    ></fa-widget>`;
  }

  #renderEntry(entry: TranscriptEntry, session: ChatSession) {
    if (entry.role === 'widget') return this.#renderWidget({ widgetId: entry.widgetId }, session);
    const { text } = this;
    return guard([entry, text], () => {
      if (entry.role === 'tool') return toolCall(entry, text);
      return entry.role === 'user' ? userMessage(entry, text) : assistantMessage(entry, text);
    });
  }

  #renderTranscript({ entries, session, running }: Conversation) {
    const { text } = this;
    const empty = entries.length === 0 && session.pending.length === 0;
    return html`
      <div class="transcript" part="transcript" role="log" aria-label=${text.transcript}>
        ${repeat(
          entries,
          ({ id }) => id,
          (entry) => this.#renderEntry(entry, session),
        )}
        ${session.drafts.map(({ toolCallId }) => this.#renderWidget({ toolCallId }, session))}
        ${
          running
            ? html`<div class="working">
                <span class="unseen">${text.working}</span><i></i><i></i><i></i>
              </div>`
            : nothing
        }
        ${session.pending.map((message) => userMessage(message, text, true))}
      </div>
      ${
        empty
          ? html`<div class="empty">
              <slot name="empty"
                >${icon('spark')}
                <p>${text.emptyChat}</p></slot
              >
            </div>`
          : nothing
      }
    `;
  }

  #renderBanners(conversation: Conversation) {
    const { text } = this;
    const { deliveryError, pending, storeError } = conversation.session;
    const retry = html`<button
      type="button"
      class="button small"
      part="button"
      @click=${() => conversation.retry()}
    >
      ${text.retry}
    </button>`;
    const banner = (heading: string, detail: string | undefined, action: unknown) =>
      detail === undefined
        ? nothing
        : html`<div class="banner" part="banner" role="alert">
            ${icon('alert')}
            <p><strong>${heading}</strong> <span>${detail}</span></p>
            ${action}
          </div>`;
    return [
      banner(text.notSaved, storeError?.message, nothing),
      deliveryError === undefined
        ? banner(text.runFailed, conversation.error, retry)
        : banner(text.undelivered(pending.length), deliveryError, retry),
    ];
  }

  protected override renderContent(): unknown {
    const { text, theme, strings } = this;
    const conversation = this.#shown;
    const session = conversation?.session;
    return html`
      <div class="chat" part="chat">
        <slot name="header"></slot>
        <div
          class="scroller"
          tabindex="0"
          role="group"
          aria-label=${text.transcript}
          @scroll=${this.#onScroll}
        >
          ${conversation && this.#renderTranscript(conversation)}
        </div>
        <div class="footer">
          ${
            this.#scrolledAway
              ? html`<button
                  type="button"
                  class="icon-button jump"
                  aria-label=${text.jumpToLatest}
                  title=${text.jumpToLatest}
                  @click=${this.#scrollToEnd}
                >
                  ${icon('down')}
                </button>`
              : nothing
          }
          ${conversation && this.#renderBanners(conversation)}
          ${composer({
            text,
            running: conversation?.running ?? false,
            send: (message) => this.send(message),
            stop: () => this.stop(),
          })}
          <slot name="footer"></slot>
        </div>
      </div>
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
