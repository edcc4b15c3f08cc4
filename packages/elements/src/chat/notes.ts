import type { Conversation, Mark } from '@fa-widget/core';
import { html, nothing } from 'lit';
import { icon } from '../internal/icons.ts';
import type { Strings } from '../strings.ts';

const MARK_WORDS = {
  stopped: 'replyStopped',
  cut: 'replyCut',
  empty: 'replyEmpty',
  failed: 'runFailed',
  'turn-cap': 'turnCap',
  interrupted: 'replyInterrupted',
} as const satisfies Record<Mark['reason'], keyof Strings>;

const retryButton = (conversation: Conversation, label: string) =>
  html`<button
    type="button"
    class="button small"
    part="button"
    @click=${() => conversation.retry()}
  >
    ${label}
  </button>`;

const banner = (heading: string, details: (string | undefined)[], action: unknown = nothing) =>
  html`<div class="banner" part="banner" role="alert">
    ${icon('alert')}
    <p>
      <strong>${heading}</strong>
      ${details.map((detail) => (detail ? html`<span dir="auto">${detail}</span> ` : nothing))}
    </p>
    ${action}
  </div>`;

/** A quiet line in the transcript, from the chat itself. */
export const note = (words: string, action: unknown = nothing) =>
  html`<div class="mark" part="mark">
    ${icon('alert')}
    <p>${words}</p>
    ${action}
  </div>`;

/** Why a run ended without a whole answer. With `retried`, it offers to go on. */
export function markLine({ reason, detail }: Mark, text: Strings, retried?: Conversation) {
  const words = text[MARK_WORDS[reason]];
  const action = retried && retryButton(retried, reason === 'turn-cap' ? text.goOn : text.retry);
  return reason === 'failed' ? banner(words, [detail], action) : note(words, action);
}

/** What is wrong with the chat as a whole. It stays in view, above the composer. */
export function banners(conversation: Conversation, text: Strings) {
  const { error, entries, session } = conversation;
  const { deliveryError, pending, storeError, unsaved } = session;
  const retry = retryButton(conversation, text.retry);
  const isUnmarked = error !== undefined && entries.at(-1)?.mark?.reason !== 'failed';
  return [
    storeError
      ? banner(text.notSaved, [unsaved > 0 ? text.unsaved(unsaved) : '', storeError.message])
      : nothing,
    deliveryError !== undefined
      ? banner(text.undelivered(pending.length), [deliveryError], retry)
      : isUnmarked
        ? banner(text.runFailed, [error], retry)
        : nothing,
  ];
}

/** Shows that a run is live, in words too while nothing else on the screen does. */
export function working({ entries, session }: Conversation, text: Strings) {
  const last = entries.at(-1);
  const isShown =
    session.drafts.length > 0 ||
    (last?.role === 'assistant' && last.partial && last.text.trim() !== '') ||
    (last?.role === 'tool' && !last.result);
  return html`<div class="working" part="working">
    <span class="unseen">${text.working}</span><i></i><i></i><i></i>
    <span aria-hidden="true" ?hidden=${isShown}>${text.thinking}</span>
  </div>`;
}
