// `jsr.view`. Nothing in this folder knows the engine: it all goes through `ViewHost`, so that the
// same code can be put in front of a widget that is to run in Fa.
import { binder, Choices, CHOICES } from './bindings.ts';
import { nameHandlers } from './name-handlers.ts';
import { RecentTrees } from './recent-trees.ts';
import { ViewState } from './state.ts';
import { isPlainObject, kindOf, type Entries } from './values.ts';

export interface ViewHost {
  /** Whether tables and tab bars can be told what the user chose in them, which Fa's cannot. */
  restoresChoices(): boolean;
  /** All that is stored, given the keys that have defaults. */
  stored(keys: string[]): Entries;
  /** Whether the source may have read the clock or a random number so far. */
  usedChance(): boolean;
  store(key: string, value: unknown): void;
  /** Returns the tree's number, by which the host says which tree the user acted on. */
  render(tree: Entries): number;
  exportState(state: Entries): void;
  /** Grows with each call and timer that the widget starts. */
  begun(): number;
  fail(place: 'first draw' | 'handler' | 'elsewhere', thrown: unknown): void;
  /** A control's event prop was a string, which nothing answers. */
  noHandler(): void;
}

type Draw = (state: Entries) => unknown;

/** Why the view is to be drawn even if the state is the same. */
type Cause = 'handler' | 'edit' | 'host';

const USAGE = "jsr.view({ count: 0 }, (state) => ({ type: 'text', data: `${state.count}` }))";
/** What hosts and nodes send although no handler was named. */
const UNASKED_ACTION = /^_|Dismiss$/;

export const besideView = (member: 'onEvent' | 'render') =>
  new TypeError(
    member === 'render'
      ? 'jsr.render cannot be used with jsr.view, which draws by itself. Return the tree from the view, and change the state to change it.'
      : 'jsr.onEvent cannot be used with jsr.view, which answers events itself. Give each event prop a function: onPressed: () => state.count++.',
  );

/** What a list of nodes stands for, in words that Fa knows too. */
function page(nodes: unknown[]): Entries {
  // `text && node` gives an empty text, which would take a gap.
  const children = nodes.flat(Infinity).map((node) => node || null);
  const child = { type: 'column', spacing: 12, crossAxisAlignment: 'stretch', children };
  return { type: 'padding', padding: 16, child };
}

function checkTree(tree: unknown): Entries {
  if (isPlainObject(tree)) return tree;
  if (Array.isArray(tree)) return page(tree);
  const fix =
    tree instanceof Promise
      ? 'It cannot be async: await in a handler or at the start, and keep the result for the view.'
      : 'Return a node on every path. An arrow function needs brackets round it: (state) => ({ type: … }).';
  throw new TypeError(
    `The function given to jsr.view returned ${kindOf(tree)}, not a node. ${fix}`,
  );
}

export class View {
  readonly #host: ViewHost;
  readonly #draw: Draw;
  readonly #state: ViewState;
  readonly #choices = new Choices((all) => this.#host.store(CHOICES, all));
  readonly #trees = new RecentTrees();
  #cause: Cause | undefined = 'host';
  #hasDrawn = false;
  /** Drawing again for no reason would start a call again, or take an error off the screen. */
  #drawsOnlyForCause = false;
  #lastDrawBegan = false;
  #covered = false;
  #exported = false;
  /** The faults of the last turn, so that one that stays is told once. */
  #told = new Set<string>();

  constructor(host: ViewHost, defaults: unknown, draw: unknown) {
    if (!isPlainObject(defaults) || typeof draw !== 'function') {
      throw new TypeError(
        `jsr.view takes an object of defaults and a function, and got ${kindOf(defaults)} and ${kindOf(draw)}. Write ${USAGE}.`,
      );
    }
    this.#host = host;
    this.#draw = draw as Draw;
    // A shuffled deck or a start time would be another after a reload, so it is saved at once.
    const keepDefaults = host.usedChance();
    const { [CHOICES]: choices, ...stored } = host.stored(Object.keys(defaults));
    this.#choices.adopt(choices);
    this.#state = new ViewState(defaults, stored, keepDefaults);
  }

  get state(): Entries {
    return this.#state.values;
  }

  /** Takes in a write by another tab or by the agent. */
  adopt(key: string, value: unknown): void {
    if (key === CHOICES) this.#choices.adopt(value);
    else this.#state.adopt(key, value);
    this.#exported = false;
    this.redraw();
  }

  /** Something that the view may read has changed, such as the theme. */
  redraw(): void {
    this.#cause ??= 'host';
  }

  /** An error has been drawn in the view's place. It stays until there is something new to show. */
  cover(): void {
    this.#cause = undefined;
    this.#hasDrawn = this.#drawsOnlyForCause = this.#covered = true;
  }

  handle(actionId: string, payload: unknown, seen?: number): void {
    if (actionId === 'state.sync') {
      const { key, value } = payload as { key: string; value: unknown };
      return this.adopt(key, value);
    }
    if (actionId === 'tile.refresh') return this.redraw();
    const handler = this.#trees.find(actionId, seen);
    if (!handler) {
      // An id with a dot is one of ours, from a tree that is long gone.
      if (!UNASKED_ACTION.test(actionId) && !/\.on[A-Z]/.test(actionId)) this.#host.noHandler();
      return;
    }
    this.#cause = handler.isEdit ? 'edit' : 'handler';
    const fail = (thrown: unknown) => this.#host.fail('handler', thrown);
    try {
      const { run } = handler;
      const returned = run(payload);
      if (returned instanceof Promise) returned.then((late) => this.#state.merge(late)).catch(fail);
      // One that changed the state itself returns something by chance, as `state.list.pop()` does.
      else if (isPlainObject(returned) && this.#state.changes(() => {}).size === 0) {
        this.#state.merge(returned);
      }
    } catch (thrown) {
      fail(thrown);
    }
  }

  /**
   * Saves and draws, once the widget's code and its promise callbacks have run. A view may read
   * plain variables too, so it is drawn even if the state is the same, unless the turn was `idle`.
   */
  finishTurn(idle = false): void {
    const cause = this.#cause;
    this.#cause = undefined;
    if (this.#covered) {
      this.#covered = false;
      return this.#save(this.#state.changes(() => {}));
    }
    const isDue = cause !== undefined || !(idle || this.#drawsOnlyForCause);
    if (!isDue && this.#state.changes(() => {}).size === 0) return;
    const told = new Set<string>();
    const place = cause === 'handler' || cause === 'edit' ? 'handler' : 'elsewhere';
    const fail = (thrown: unknown) => {
      const message = thrown instanceof Error ? thrown.message : '';
      told.add(message);
      if (!this.#told.has(message)) this.#host.fail(this.#hasDrawn ? place : 'first draw', thrown);
    };
    try {
      this.#update(cause === 'edit', fail);
    } catch (thrown) {
      fail(thrown);
    }
    this.#told = told;
    this.#covered = false;
  }

  /** A state that the view cannot draw is not saved, or the widget would never open again. */
  #update(typed: boolean, fail: (thrown: unknown) => void): void {
    const host = this.#host;
    const draw = this.#draw;
    const begun = host.begun();
    let root;
    try {
      root = draw(this.state);
    } finally {
      // Once may be a first load. Twice running, it would go on for ever.
      const began = host.begun() !== begun;
      this.#drawsOnlyForCause = began && this.#lastDrawBegan;
      this.#lastDrawBegan = began;
    }
    const bind = binder(this.state, host.restoresChoices() ? this.#choices : undefined);
    const { tree, handlers } = nameHandlers(checkTree(root), bind);
    this.#hasDrawn = true;
    let isJson = true;
    const changes = this.#state.changes((thrown) => {
      isJson = false;
      fail(thrown);
    });
    this.#save(changes);
    if (isJson && !this.#exported) host.exportState(this.state);
    this.#exported = isJson;
    this.#trees.add({ number: host.render(tree), handlers, typed });
    this.#state.checkDefaults();
  }

  #save(changes: Map<string, string>): void {
    for (const [key, json] of changes) {
      this.#state.markSaved(key, json);
      this.#host.store(key, this.state[key]);
      this.#exported = false;
    }
  }
}
