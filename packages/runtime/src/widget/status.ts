import type { Journal } from './journal.ts';
import type { Masks } from './masks.ts';
import type { WidgetError, WidgetState, WidgetStatus } from './types.ts';

/** The status that each happening leads to. Where none is listed, the status stays. */
const TRANSITIONS = {
  boot: { running: 'starting', sleeping: 'starting', failed: 'starting' },
  /** A render while the source loads, which may be the one that shows its error. */
  draw: { starting: 'running' },
  drawLater: { starting: 'running', failed: 'running' },
  sleep: { starting: 'sleeping', running: 'sleeping', failed: 'sleeping' },
  fail: { starting: 'failed', running: 'failed', sleeping: 'failed' },
  dispose: { starting: 'disposed', running: 'disposed', sleeping: 'disposed', failed: 'disposed' },
} satisfies Record<string, Partial<Record<WidgetStatus, WidgetStatus>>>;

type Happening = keyof typeof TRANSITIONS;
type Details = Partial<Omit<WidgetState, 'status'>>;

/** A widget's state as its views see it. The status changes only by `TRANSITIONS`. */
export class StatusMachine {
  state: WidgetState;
  /** The tree on show, before masking. */
  #tree: unknown;
  readonly #journal: Journal;
  readonly #masks: Masks;

  constructor(start: Pick<WidgetState, 'permissions' | 'theme'>, journal: Journal, masks: Masks) {
    this.state = { status: 'starting', ...start, overflowed: false, handlesBack: false };
    this.#journal = journal;
    this.#masks = masks;
  }

  get unmaskedTree(): unknown {
    return this.#tree;
  }

  get hasTree(): boolean {
    return this.#tree !== undefined;
  }

  is(status: WidgetStatus): boolean {
    return this.state.status === status;
  }

  /** The last tree stays on show meanwhile, unless the widget had failed. */
  boot(): void {
    if (this.is('failed')) this.#tree = undefined;
    const tree = this.hasTree ? this.state.tree : undefined;
    this.#move('boot', { tree, failure: undefined, handlesBack: false });
  }

  draw(tree: unknown, later: boolean): void {
    this.#tree = tree;
    const recovers = later || this.is('starting');
    const details = { tree: this.#masks.tree(tree), ...(recovers && { failure: undefined }) };
    this.#move(later ? 'drawLater' : 'draw', details);
  }

  sleep(): void {
    this.#move('sleep');
  }

  fail(error: WidgetError): void {
    this.#move('fail', { failure: this.#journal.mask(error) });
  }

  dispose(): void {
    this.#move('dispose');
  }

  update(details: Details): void {
    this.#set(details);
  }

  /** A value that is on show may have become a secret since. */
  maskAgain(): void {
    const { requestedTitle, exportedState, failure } = this.state;
    this.#set({
      ...this.#journal.mask({ requestedTitle, exportedState }),
      failure: this.#journal.mask(failure),
      tree: this.#masks.tree(this.#tree),
    });
  }

  #move(happening: Happening, details?: Details): void {
    const next: Partial<Record<WidgetStatus, WidgetStatus>> = TRANSITIONS[happening];
    this.#set({ ...details, status: next[this.state.status] ?? this.state.status });
  }

  #set(changes: Partial<WidgetState>): void {
    if (this.is('disposed')) return;
    this.state = { ...this.state, ...changes };
    this.#journal.announce('change', this.state);
  }
}
