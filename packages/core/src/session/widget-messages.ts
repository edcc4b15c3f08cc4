import type { ChatLimits } from '../limits.ts';
import { errorNotice, type ErrorReport } from '../messages/error-notice.ts';
import {
  formatOverflowNotice,
  formatWidgetEvent,
  type Overflow,
} from '../messages/format-event.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { ChatWidget, ChatWidgets } from './chat-widgets.ts';
import { isNotice, type Outbox, type OutgoingMessage } from './outbox.ts';
import type { WidgetRecord } from './widget-record.ts';

/** Within this time, the same event again is the second half of a double click. */
const DOUBLE_CLICK_MS = 500;

interface MessagesOptions {
  widgets: () => ChatWidgets | undefined;
  outbox: Outbox;
  secrets: SecretStore;
  limits: ChatLimits;
  onChange: () => void;
}

const noticesOf = ({ reportedErrors = [], overflowReported }: WidgetRecord) =>
  reportedErrors.length + (overflowReported ? 1 : 0);

/** What widgets may tell the model: each thing once, and few repairs while the user does nothing. */
export class WidgetMessages {
  /** A notice was held back, because the model has had its repairs. */
  repairsPaused = false;
  readonly #options: MessagesOptions;
  #repairs = 0;
  #stopped = false;
  #lastEvent: { key: string; at: number } | undefined;

  constructor(options: MessagesOptions) {
    this.#options = options;
  }

  emit(widgetId: string, event: string, payload: unknown, byUser: boolean): string | undefined {
    const widgets = this.#options.widgets();
    const widget = widgets?.get(widgetId);
    if (!widgets || !widget) return undefined;
    const text = formatWidgetEvent(widget.title, event, payload, this.#options);
    const [key, at, last] = [`${widget.scope} ${text}`, Date.now(), this.#lastEvent];
    if (last?.key === key && Math.abs(at - last.at) < DOUBLE_CLICK_MS) return text;
    this.#lastEvent = { key, at };
    if (byUser) this.allowRepairs();
    void widgets.update(widgetId, { eventCount: widget.eventCount + 1 });
    this.#options.outbox.add({ kind: 'event', text, widgetId });
    return text;
  }

  reportError(widgetId: string, report: ErrorReport): string | undefined {
    const widget = this.#options.widgets()?.get(widgetId);
    const reported = widget?.reportedErrors ?? [];
    if (!widget || reported.length >= this.#options.limits.errorNoticesPerWidget) return undefined;
    const notice = errorNotice(widgetId, report, this.#options);
    if (!notice || reported.includes(notice.fingerprint)) return undefined;
    const reportedErrors = [...reported, notice.fingerprint];
    return this.#notify(widget, 'error', notice.text, notice.fingerprint, { reportedErrors });
  }

  reportOverflow(widgetId: string, overflow: Overflow): string | undefined {
    const widget = this.#options.widgets()?.get(widgetId);
    if (!widget || widget.overflowReported) return undefined;
    const text = formatOverflowNotice(widget.title, overflow, {
      ...this.#options,
      target: widget.target,
    });
    return this.#notify(widget, 'overflow', text, '', { overflowReported: true });
  }

  /** The user has acted, so the model may be asked for repairs again. */
  allowRepairs(): void {
    this.#repairs = 0;
    this.#stopped = false;
    this.#setPaused(false);
  }

  stop(): void {
    this.#stopped = true;
    this.#options.outbox.drop(isNotice);
  }

  /** A notice that another tab has sent counts here too, or each tab would add repairs of its own. */
  hear(before: WidgetRecord, after: WidgetRecord): void {
    if (after.eventCount > before.eventCount) this.allowRepairs();
    if (noticesOf(after) > noticesOf(before)) this.#repairs++;
  }

  #notify(
    { id: widgetId, revision = 0 }: ChatWidget,
    kind: OutgoingMessage['kind'],
    text: string,
    fingerprint: string,
    changes: Partial<WidgetRecord>,
  ): string | undefined {
    if (!this.#mayRepair()) return undefined;
    const widgets = this.#options.widgets()!;
    const { chat } = widgets;
    const { outbox } = this.#options;
    const send = (isFirst: boolean) => {
      if (chat.closed || !this.#mayRepair()) return undefined;
      if (!outbox.pending.some(isNotice)) this.#repairs++;
      if (!isFirst) return undefined;
      outbox.add({ kind, text, widgetId });
      return text;
    };
    const key = `${widgetId}/${revision}/${kind}/${fingerprint}`;
    // Without a store to ask, a notice that goes twice is better than one that never goes.
    const claim = chat.error ? true : chat.store.claim(chat.chatId, key);
    void widgets.update(widgetId, changes);
    if (typeof claim === 'boolean') return send(claim);
    void claim.then(send, () => send(true));
    return text;
  }

  /** A notice that joins one which is waiting is part of the same repair. */
  #mayRepair(): boolean {
    const { outbox, limits } = this.#options;
    if (this.#stopped) return false;
    if (this.#repairs < limits.repairsInARow || outbox.pending.some(isNotice)) return true;
    this.#setPaused(true);
    return false;
  }

  #setPaused(paused: boolean): void {
    if (paused === this.repairsPaused) return;
    this.repairsPaused = paused;
    this.#options.onChange();
  }
}
