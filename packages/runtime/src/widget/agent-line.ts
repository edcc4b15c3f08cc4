import { isObject, type Overflow } from '@fa-widget/core';
import { TOLERATED_OVERFLOW_PX } from '@fa-widget/tree';
import { SURFACES } from '../surfaces.ts';
import type { WidgetParts } from './parts.ts';
import type { WidgetDiagnostic, WidgetError, WidgetMessage } from './types.ts';
import { noticeKind } from './widget-error.ts';

const NO_SINK: WidgetDiagnostic = {
  code: 'emit-no-sink',
  message: 'An emit was not sent, because only a chat widget has an agent to tell.',
  fix: 'Check `emitted` in the result, or run this as a chat widget.',
};

/** All that a widget tells the agent, through its host: emits, its overflow and its errors. */
export class AgentLine {
  readonly #parts: WidgetParts;

  constructor(parts: WidgetParts) {
    this.#parts = parts;
  }

  /** Returns whether the agent has it. */
  emit(name: string, data: unknown): boolean {
    const { host, surface, touches, journal, masks } = this.#parts;
    const refusal = SURFACES[surface].hasAgent ? touches.takeEmit() : NO_SINK;
    if (refusal) {
      journal.diagnose(refusal);
      return false;
    }
    const event = masks.redact(name);
    const payload = isObject(data) ? masks.redactJson(data) : {};
    return this.#note(host.emit(event, payload), { kind: 'event', event, payload });
  }

  reportOverflow(overflow: Overflow): void {
    const { host, surface, status } = this.#parts;
    if (!SURFACES[surface].hasAgent || !status.is('running') || status.state.overflowed) return;
    const { overflowPx, viewportWidth } = overflow;
    if (!(overflowPx > TOLERATED_OVERFLOW_PX)) return;
    status.update({ overflowed: true });
    this.#note(host.reportOverflow(overflow, this.#parts.target), {
      kind: 'overflow',
      event: 'viewport-overflow',
      payload: { overflowPx: Math.round(overflowPx), viewportWidth: Math.round(viewportWidth) },
    });
  }

  reportError(error: WidgetError, hasRendered: boolean): void {
    const { host, journal } = this.#parts;
    const kind = noticeKind(error, hasRendered);
    const { message, stack } = journal.mask(error);
    if (kind) host.reportError?.({ kind, message, stack });
    journal.record('error', error);
  }

  #note(text: string | undefined, message: Omit<WidgetMessage, 'text' | 'widgetId'>): boolean {
    if (text === undefined) return false;
    const { host, journal } = this.#parts;
    const masked = journal.record('message', text);
    journal.announce('sent', { ...message, widgetId: host.id, text: masked });
    return true;
  }
}
