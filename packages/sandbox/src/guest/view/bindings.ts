// Ties a control to a stored value, so that a view need not write the handler.
import { digest } from './name-handlers.ts';
import { isPlainObject, type Entries } from './values.ts';

/** The storage key of what the user chose in nodes that no state is bound to. */
export const CHOICES = '__choices';
const MOST_CHOICES = 50;

/** The prop that shows a control's value. */
const SHOWN_BY = new Map<unknown, string>([
  ...['textField', 'textArea', 'searchBar', 'dropdown', 'slider', 'switch', 'checkbox'].map(
    (type) => [type, 'value'] as const,
  ),
  ...['navigationBar', 'navigationRail', 'tabBar'].map((type) => [type, 'selectedIndex'] as const),
  ['radio', 'groupValue'],
  ['segmentedButton', 'selected'],
  ['table', 'sort'],
]);

const CHARTS: unknown[] = ['chart', 'flChart'];

/** The prop that shows what the user chose in a node, and the event that tells of a new choice. */
function propsOf({ type }: Entries): [shown: string, event: string] {
  if (CHARTS.includes(type)) return ['hiddenSeries', 'onHideSeries'];
  return [SHOWN_BY.get(type)!, type === 'table' ? 'onSort' : 'onChange'];
}

/** They send an option's value as a text, even if it was written as a number. */
const HAS_OPTIONS: unknown[] = ['dropdown', 'radio', 'segmentedButton'];

/** The names that controls take for their change event. */
const CHANGE_EVENTS = ['onChange', 'onChanged', 'onSelected', 'onTap'];

function tied(node: Entries, value: unknown, set: (value: unknown) => void): Entries {
  const [shown, event] = propsOf(node);
  const names = event === 'onChange' ? CHANGE_EVENTS : [event];
  const ownName = names.find((name) => typeof node[name] === 'function') ?? event;
  const { [ownName]: own, ...rest } = node;
  const isSegments = node.type === 'segmentedButton';
  return {
    ...rest,
    [shown]: isSegments ? [value ?? []].flat() : value,
    [event](payload: Entries) {
      // A second tap on the chosen segment would leave none chosen.
      if (isSegments && payload.value === null) return undefined;
      set(payload.value);
      return typeof own === 'function' ? (own as (sent: Entries) => unknown)(payload) : undefined;
    },
  };
}

function pathOf(bind: unknown, state: Entries): string[] {
  if (typeof bind === 'string' && bind) return bind in state ? [bind] : bind.split('.');
  if (Array.isArray(bind) && bind.length > 0) return bind.map(String);
  throw new TypeError(
    "bind takes the name of a key of the state, not its value. Write bind: 'name', or bind: ['done', id] for state.done[id].",
  );
}

function boundToState({ bind, ...node }: Entries, state: Entries): Entries {
  const path = pathOf(bind, state);
  const value = path.reduce<unknown>((at, key) => (at as Entries | undefined)?.[key], state);
  // The key keeps a field's text and focus with it when another takes its place.
  if (node.type !== 'radio') node.key ??= `${node.type as string}:${path.join('.')}`;
  return tied(node, value, (sent) => {
    const holder = path.slice(0, -1).reduce((at, key) => (at[key] ??= {}) as Entries, state);
    const wasNumber = typeof value === 'number' && HAS_OPTIONS.includes(node.type);
    holder[path[path.length - 1]!] = wasNumber && String(Number(sent)) === sent ? +sent : sent;
  });
}

/** A node's headings, tabs or series, if the user's choice among them is the node's own. */
function ownChoices(node: Entries): unknown[] | undefined {
  const labels = (written: unknown): unknown[] =>
    Array.isArray(written) ? (written as unknown[]) : [];
  if (node.type === 'table' && node.sortable && !node.onSort) return labels(node.columns);
  if (node.type === 'tabBar' && !('selectedIndex' in node)) return labels(node.tabs);
  if (CHARTS.includes(node.type) && !node.onHideSeries) {
    const series = labels(node.series ?? node.datasets ?? node.entries).filter(isPlainObject);
    if (series.length > 1) return series.map(({ label, name }) => label ?? name);
  }
  return undefined;
}

/** What lasts outside the state: a table's order, a bar's open tab and a chart's hidden series. */
export class Choices {
  #byNode: Entries = {};
  /** What the view last wrote in each node, as JSON. */
  readonly #written = new Map<string, string>();
  readonly #store: (all: Entries) => void;

  constructor(store: (all: Entries) => void) {
    this.#store = store;
  }

  adopt(stored: unknown): void {
    this.#byNode = isPlainObject(stored) ? stored : {};
  }

  tie(node: Entries, id: string): Entries {
    const written = node[propsOf(node)[0]];
    const json = JSON.stringify(written ?? null);
    // A new value from the view replaces the user's choice.
    if (id in this.#byNode && json !== (this.#written.get(id) ?? json)) this.#keep(id, undefined);
    this.#written.set(id, json);
    const shown = id in this.#byNode ? this.#byNode[id] : written;
    return tied(node, shown, (value) => this.#keep(id, value));
  }

  #keep(id: string, choice: unknown): void {
    const all = Object.entries(this.#byNode).filter(([other]) => other !== id);
    if (choice !== undefined) all.push([id, choice]);
    this.#byNode = Object.fromEntries(all.slice(-MOST_CHOICES));
    this.#store(this.#byNode);
  }
}

/** A dialog's action with no handler, such as Cancel, would close it without the view knowing. */
function dismissedByActions(dialog: Entries): Entries {
  const { actions, onDismiss: onTap } = dialog;
  if (!Array.isArray(actions) || typeof onTap !== 'function') return dialog;
  const dismissing = (action: unknown) =>
    isPlainObject(action) && !Object.values(action).some((part) => typeof part === 'function')
      ? { ...action, onTap }
      : action;
  return { ...dialog, actions: actions.map(dismissing) };
}

/** Makes the function that gives each node of one tree its value and handler. */
export function binder(state: Entries, choices: Choices | undefined) {
  const counts = new Map<string, number>();
  return (node: Entries): Entries => {
    if (node.type === 'dialog') return dismissedByActions(node);
    if (node.bind != null && SHOWN_BY.has(node.type)) return boundToState(node, state);
    const labels = choices && ownChoices(node);
    if (!labels) return node;
    const name = `${node.type as string} ${digest(JSON.stringify(node.key ?? labels[0] ?? ''))}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return choices.tie(node, `${name} ${counts.get(name)}`);
  };
}
