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

/** They send an option's value as a text, even if it was written as a number. */
const HAS_OPTIONS: unknown[] = ['dropdown', 'radio', 'segmentedButton'];

function tied(node: Entries, value: unknown, set: (value: unknown) => void): Entries {
  const event = node.type === 'table' ? 'onSort' : 'onChange';
  const own = node[event];
  const isSegments = node.type === 'segmentedButton';
  return {
    ...node,
    [SHOWN_BY.get(node.type)!]: isSegments ? [value ?? []].flat() : value,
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

/** The headings of a table or the tabs of a bar, if the user's choice among them is the node's own. */
function ownChoices(node: Entries): unknown[] | undefined {
  const labels = (written: unknown): unknown[] =>
    Array.isArray(written) ? (written as unknown[]) : [];
  if (node.type === 'table' && node.sortable && !node.onSort) return labels(node.columns);
  if (node.type === 'tabBar' && !('selectedIndex' in node)) return labels(node.tabs);
  return undefined;
}

/** What lasts outside the state: a table's order and a bar's open tab. */
export class Choices {
  #byNode: Entries = {};
  readonly #store: (all: Entries) => void;

  constructor(store: (all: Entries) => void) {
    this.#store = store;
  }

  adopt(stored: unknown): void {
    this.#byNode = isPlainObject(stored) ? stored : {};
  }

  tie(node: Entries, id: string): Entries {
    const written = node[SHOWN_BY.get(node.type)!];
    return tied(node, id in this.#byNode ? this.#byNode[id] : written, (value) => {
      const others = Object.entries(this.#byNode).filter(([other]) => other !== id);
      this.#byNode = Object.fromEntries([...others, [id, value] as const].slice(-MOST_CHOICES));
      this.#store(this.#byNode);
    });
  }
}

/** Makes the function that gives each node of one tree its value and handler. */
export function binder(state: Entries, choices: Choices | undefined) {
  const counts = new Map<string, number>();
  return (node: Entries): Entries => {
    if (!SHOWN_BY.has(node.type)) return node;
    if (node.bind != null) return boundToState(node, state);
    const labels = choices && ownChoices(node);
    if (!labels) return node;
    const name = `${node.type as string} ${digest(JSON.stringify(node.key ?? labels[0] ?? ''))}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return choices.tie(node, `${name} ${counts.get(name)}`);
  };
}
