import { isObject } from '../json.ts';
import { truncate, wellFormed } from '../text.ts';
import { fromJsonText } from '../tools/check-arguments.ts';
import { isHeightHint } from '../tools/widget-request.ts';

/** A widget whose call is still being written. It has no source, so nothing of it can run. */
export interface WidgetDraft {
  toolCallId: string;
  title?: string;
  heightHint?: number;
}

/** The short arguments stand before or after the source, so the middle is never searched. */
const EDGE = 1_500;

function fieldsOf(args: unknown): Record<string, unknown> {
  if (typeof args !== 'string') return isObject(args) ? args : {};
  const edges = args.length > 2 * EDGE ? `${args.slice(0, EDGE)}\n${args.slice(-EDGE)}` : args;
  const title = /[{,]\s*"title"\s*:\s*("(?:[^"\\\n]|\\.)*")/.exec(edges)?.[1];
  const height = /[{,]\s*"heightHint"\s*:\s*([\d.]+)\s*[,}]/.exec(edges)?.[1];
  return { title: fromJsonText(title), heightHint: Number(height) };
}

/** The drafts of the live run. */
export class Drafts {
  all: readonly WidgetDraft[] = [];
  readonly #titleLength: number;
  readonly #redact: (text: string) => string;
  readonly #onChange: () => void;

  constructor(titleLength: number, redact: (text: string) => string, onChange: () => void) {
    this.#titleLength = titleLength;
    this.#redact = redact;
    this.#onChange = onChange;
  }

  get(toolCallId: string): WidgetDraft | undefined {
    return this.all.find((draft) => draft.toolCallId === toolCallId);
  }

  /** Tells subscribers only when what is shown changes, not for each piece. */
  stream(toolCallId: string, args: unknown): void {
    const before = this.get(toolCallId);
    const { title, heightHint } = fieldsOf(args);
    const draft: WidgetDraft = { toolCallId, ...before };
    if (typeof title === 'string' && title.trim()) {
      draft.title = wellFormed(truncate(this.#redact(title), this.#titleLength, '…'));
    }
    if (isHeightHint(heightHint)) draft.heightHint = heightHint;
    if (before && before.title === draft.title && before.heightHint === draft.heightHint) return;
    this.all = before ? this.all.with(this.all.indexOf(before), draft) : [...this.all, draft];
    this.#onChange();
  }

  end(toolCallId: string): void {
    if (!this.get(toolCallId)) return;
    this.all = this.all.filter((draft) => draft.toolCallId !== toolCallId);
    this.#onChange();
  }

  clear(): void {
    if (this.all.length > 0) this.all = [];
  }
}
