import { isMaskable } from '@fa-widget/core';
import type { BridgeCall, ConsoleLine, RunningWidget } from '@fa-widget/runtime';
import type { Findings } from '../protocol.ts';
import type { Mask } from '../recording/scenario-secrets.ts';

type Logs = Pick<Findings, 'messages' | 'calls' | 'console' | 'errors' | 'diagnostics'>;

const MOST_LINES = 200;
const WITHHELD = '(hidden: an obscure field holds too few characters to be masked)';
const WITHHELD_ARGS = { all: WITHHELD };

/** What a story's widget has logged, sent and asked for, as the panel and the browser may show it. */
export class StoryLog {
  readonly #mask: Mask;
  #earlier?: Logs;
  #lines: ConsoleLine[] = [];
  /** Whether each call's content is withheld, by its id. */
  readonly #calls = new Map<number, boolean>();
  /** Edits that the widget has yet to answer, of a password that cannot be told from other text. */
  #shortEdits = 0;

  constructor(mask: Mask) {
    this.#mask = (value) => (value === WITHHELD || value === WITHHELD_ARGS ? value : mask(value));
  }

  /** A new run begins. What `earlier` did stays in front of it. */
  begin(earlier?: RunningWidget): void {
    this.#earlier = earlier && this.read(earlier);
    this.#lines = [];
    this.#calls.clear();
  }

  /** Keeps the widget's console, and passes it on to the browser's. */
  follow(widget: RunningWidget): void {
    widget.on('call', ({ id }) => this.#calls.set(id, this.#calls.get(id) ?? this.#shortEdits > 0));
    widget.on('console', (given) => {
      const line = this.#shortEdits > 0 ? { ...given, text: WITHHELD, values: undefined } : given;
      this.#lines.splice(0, this.#lines.push(line) - MOST_LINES);
      console[line.level](
        '%s',
        `[${widget.title}]`,
        ...(line.values ?? [line.text]).map(this.#mask),
      );
    });
  }

  typedPassword(widget: RunningWidget, text: string): void {
    if (isMaskable(text)) return;
    this.#shortEdits++;
    void widget.read().finally(() => this.#shortEdits--);
  }

  read(widget: RunningWidget): Logs {
    const log = widget.log();
    const earlier = this.#earlier;
    const masked = <Entry extends object>(entries: Entry[], ...fields: (keyof Entry)[]) =>
      entries.map((entry) => {
        const copy = { ...entry };
        for (const field of fields) copy[field] = this.#mask(entry[field]);
        return copy;
      });
    const calls = [
      ...(earlier?.calls ?? []).map((call) => ({ ...call, id: -1 - call.id })),
      ...log.calls.map((call) => (this.#calls.get(call.id) ? withheld(call) : call)),
    ];
    return {
      messages: this.#mask([...(earlier?.messages ?? []), ...log.messages]),
      calls: masked(calls, 'args', 'result', 'error'),
      console: masked([...(earlier?.console ?? []), ...this.#lines], 'text', 'values'),
      errors: masked([...(earlier?.errors ?? []), ...log.errors], 'message', 'cause', 'stack'),
      diagnostics: masked(log.diagnostics, 'message', 'fix'),
    };
  }
}

const withheld = ({ error, ...call }: BridgeCall): BridgeCall => ({
  ...call,
  args: WITHHELD_ARGS,
  result: undefined,
  error: error && { code: error.code, message: WITHHELD },
});
