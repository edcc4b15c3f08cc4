// A tree is JSON, so each function handler is replaced by an action id. The id is made of what the
// control shows, not of its place or of a counter: it stays the same while the control does, and
// one from an older tree never means another row's button.
import type { Entries } from './values.ts';

export interface Handler {
  run(payload: unknown): unknown;
  /** It hears what is typed into a text field. */
  isEdit: boolean;
}

/** By `keyOf` their action id. */
export type Handlers = Map<string, Handler>;

interface Holder {
  value: Entries;
  outer: Holder | undefined;
}

interface Found {
  /** In the copy of the tree. */
  node: Entries;
  prop: string;
  /** The same node in the view's own tree. */
  holder: Holder;
  /** Its `key`, or else its type. */
  name: string;
  texts: string[];
}

const EVENT_PROP = /^(?:on[A-Z]|action(?:Id)?$)/;
const TEXT_FIELD = /^(?:textField|textArea|searchBar)$/i;
const TEXT_PROPS = ['semanticsLabel', 'text', 'label', 'title', 'hint', 'tooltip', 'data', 'icon'];
/** A longer text is left out whole: a cut could leave half a secret, which masking would not know. */
const LONGEST_TEXT_SHOWN = 40;
/** Deeper than any tree within the limits, and than this the engine's stack may not reach. */
const DEEPEST = 420;
/** How far out a control's row is looked for, and how far in its text. */
const NEAR = 6;

const isText = (value: unknown) =>
  (typeof value === 'string' && value) || typeof value === 'number';

function ownText(node: Entries): string | undefined {
  for (const prop of TEXT_PROPS) if (isText(node[prop])) return String(node[prop]);
  return undefined;
}

/** The first text in a node or a row of cells. Controls are passed over: each row has the same. */
function firstText(value: unknown, depth: number): string | undefined {
  if (typeof value !== 'object' || value === null || depth > NEAR) return undefined;
  const node = value as Entries;
  const parts = Object.values(node);
  if (depth > 0 && parts.some((part) => typeof part === 'function')) return undefined;
  const own = 'type' in node ? node.type !== 'icon' && ownText(node) : parts.find(isText);
  if (own) return (own as string | number).toString();
  const inner = 'type' in node ? [node.child, node.children] : parts;
  for (const part of inner) {
    const text = firstText(part, depth + 1);
    if (text) return text;
  }
  return undefined;
}

/** What tells a control from others like it: the key or the first text of its row. */
function rowText({ holder }: Found, cache: Map<Holder, string | undefined>): string | undefined {
  for (let at: Holder | undefined = holder, out = 0; at && out <= NEAR; at = at.outer, out++) {
    const { value } = at;
    if (at === holder && ownText(value)) continue;
    if (!cache.has(at)) cache.set(at, isText(value.key) ? String(value.key) : firstText(value, 0));
    if (cache.get(at)) return cache.get(at);
  }
  return undefined;
}

/** FNV-1a. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

/** `slider.onChange`, or `button.onPressed "Delete" in "Milk" #1x9k2p`. */
function idOf({ name, prop, texts }: Found): string {
  if (texts.length === 0) return `${name}.${prop}`;
  const shown = texts.map((text) => (text.length > LONGEST_TEXT_SHOWN ? '…' : text));
  return `${name}.${prop} "${shown.join('" in "')}" #${digest([name, prop, ...texts].join())}`;
}

/** Only the digest counts where there is one, since the host masks a text that is a secret. */
export const keyOf = (actionId: string): string => actionId.slice(actionId.lastIndexOf('#') + 1);

class TooDeep extends Error {}

interface Walk {
  all: Found[];
  /** Gives a node the handlers that the view did not write out. */
  bind(node: Entries): Entries;
}

/** Copies the parts of a tree that hold handlers, since the view may use its nodes again. */
function copyHolders(written: Entries, outer: Holder | undefined, depth: number, walk: Walk) {
  if (depth > DEEPEST) throw new TooDeep();
  const value = written.type === undefined ? written : walk.bind(written);
  const holder = { value, outer };
  let copy: Entries | undefined;
  for (const prop in value) {
    let part = value[prop];
    if (typeof part === 'object' && part !== null) {
      part = copyHolders(part as Entries, holder, depth + 1, walk);
      if (part === value[prop]) continue;
    } else if (typeof part !== 'function' || !EVENT_PROP.test(prop)) continue;
    copy ??= Array.isArray(value) ? (value.slice() as unknown as Entries) : { ...value };
    copy[prop] = part;
    if (typeof part === 'function') walk.all.push(describe(copy, prop, holder));
  }
  return copy ?? value;
}

function describe(node: Entries, prop: string, holder: Holder): Found {
  const { key, type } = holder.value;
  const text = ownText(holder.value);
  const name = String(([key, type].find(isText) as string | number | undefined) ?? 'item');
  return { node, prop, holder, name, texts: text && !isText(key) ? [text] : [] };
}

/** Gives the tree with an action id in place of each function handler, and the handlers. */
export function nameHandlers(
  root: Entries,
  bind: Walk['bind'],
): { tree: Entries; handlers: Handlers } {
  const all: Found[] = [];
  const handlers: Handlers = new Map();
  let tree;
  try {
    tree = copyHolders(root, undefined, 0, { all, bind });
  } catch (thrown) {
    // Rendering says what is wrong with it.
    if (thrown instanceof TooDeep) return { tree: root, handlers };
    throw thrown;
  }
  const counts = new Map<string, number>();
  const count = (name: string) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!;
  const names = all.map(({ name, prop, texts }) => `\n${name}.${prop} ${texts[0] ?? ''}`);
  for (const name of names) count(name);
  const rows = new Map<Holder, string | undefined>();
  all.forEach((found, index) => {
    const row = counts.get(names[index]!)! > 1 && rowText(found, rows);
    if (row) found.texts.push(row);
    const { node, prop } = found;
    let id = idOf(found);
    const nth = count(keyOf(id));
    if (nth > 1) id += ` (${nth})`;
    const isEdit =
      prop.startsWith('onChange') && TEXT_FIELD.test(found.holder.value.type as string);
    handlers.set(keyOf(id), { run: node[prop] as Handler['run'], isEdit });
    node[prop] = id;
  });
  return { tree, handlers };
}
