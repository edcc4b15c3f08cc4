import type { StorageChange } from '@fa-widget/core';
import type { Lifecycle } from './lifecycle.ts';
import type { WidgetParts } from './parts.ts';
import type { WidgetDiagnostic } from './types.ts';
import type { WidgetCode } from './widget-code.ts';

/**
 * How often copies may answer each other's write with a write. It is odd, so that of two copies the
 * one that the user touched gets the diagnostic.
 */
const MOST_ECHOES = 5;
/** A write this soon after a touch or a `state.sync` counts as its outcome. */
const OUTCOME_MS = 750;
/** The `writer` of what `updateWidget` stores. */
const AGENT = 'agent';

const ENDLESS_ECHO: WidgetDiagnostic = {
  code: 'sync-echo',
  message:
    "Copies of this widget kept answering each other's state.sync with a write, so one was not delivered.",
  fix: "Take in the value and draw, but do not write: if (actionId === 'state.sync') { …; return; }",
};

/**
 * Keeps a widget in step with what its other copies, and the agent, write to its storage.
 *
 * A write carries its cause after its writer's name: `~0` for a touch, `~1` for the `state.sync` of
 * such a write, and so on. So an echo is known for one, however slow the store is.
 */
export class OtherCopies {
  readonly #parts: WidgetParts;
  readonly #life: Lifecycle;
  #cause: { echoes: number; at: number } | undefined;
  /** Changes that the running engine was not told of: the user's own, or only others. */
  #missed: 'by user' | 'unprompted' | undefined;

  constructor(parts: WidgetParts, life: Lifecycle) {
    this.#parts = parts;
    this.#life = life;
  }

  /** What follows the writer's name in a write made now. */
  get cause(): string {
    const cause = this.#cause;
    return cause && this.#life.now() - cause.at <= OUTCOME_MS ? `~${cause.echoes}` : '';
  }

  /** A new engine reads all of the storage. */
  noteStart(): void {
    this.#missed = this.#cause = undefined;
  }

  noteTouch(): void {
    this.#cause = { echoes: 0, at: this.#life.now() };
  }

  hear(change: StorageChange, { takesSync }: WidgetCode): void {
    const { engine } = this.#life;
    if (!engine) return;
    const { host, target, journal } = this.#parts;
    const [writer = '', cause] = change.writer.split('~');
    const echoes = Number(cause) || 0;
    // A handler that does not know the action would take it for a tap.
    if (!takesSync && writer === AGENT) return this.#life.restart();
    if (!takesSync && target === 'web') return this.#miss(cause === '0');
    if (echoes >= MOST_ECHOES) {
      journal.diagnose(ENDLESS_ECHO);
      return this.#miss(false);
    }
    this.#cause = { echoes: echoes + 1, at: this.#life.now() };
    engine.sandbox.dispatch('state.sync', {
      appId: host.id,
      ...change,
      writer: engine.loaded ? writer : 'boot',
    });
  }

  /**
   * Starts the widget again from its storage, if it has missed a change. A touch does so only for
   * the user's own, or a timer in another tab would restart it at every tap.
   */
  catchUp(occasion: 'shown' | 'touched'): void {
    const isDue = occasion === 'shown' ? this.#missed : this.#missed === 'by user';
    if (isDue && this.#life.engine) this.#life.restart();
  }

  #miss(byUser: boolean): void {
    if (this.#missed !== 'by user') this.#missed = byUser ? 'by user' : 'unprompted';
  }
}
