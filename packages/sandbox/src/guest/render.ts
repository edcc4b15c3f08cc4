import type { JsrRendering } from '../api/jsr.ts';
import { report } from './errors.ts';
import { besideView, type View } from './view/view.ts';
import { ask, offerTree, OwnError, text, toJson } from './worker.ts';

/** No tree within the limits nests this deep, and any that overflows the stack by itself does. */
const OVERFLOWING_LEVELS = 400;

/** Tells a tree that overflows the stack from a recursion that happened to be rendering. */
function isVeryDeep(tree: unknown): boolean {
  let level = [tree];
  for (let depth = 0; depth < OVERFLOWING_LEVELS && level.length > 0; depth++) {
    level = level.flatMap((value): unknown[] =>
      value && typeof value === 'object' ? Object.values(value) : [],
    );
  }
  return level.length > 0;
}

let view: View | undefined;

/** From now on the view draws, and only an error takes its place. */
export const handOverRendering = (to: View) => void (view = to);

export function render(tree: unknown): void {
  if (offerTree(tree)) return;
  try {
    ask('render', toJson(tree));
  } catch (thrown) {
    const overflowed = thrown instanceof OwnError && thrown.message === 'stack overflow';
    if (overflowed && isVeryDeep(tree)) ask('treeTooDeep');
    throw thrown;
  }
}

function renderError(message: string): void {
  const children = [
    { type: 'text', data: '⚠️', style: { fontSize: 28 } },
    { type: 'sizedBox', height: 8 },
    { type: 'text', data: message, style: { color: '#ef4444', fontSize: 13, textAlign: 'center' } },
  ];
  const column = { type: 'column', mainAxisSize: 'min', crossAxisAlignment: 'center', children };
  view?.cover();
  render({ type: 'center', child: { type: 'padding', padding: [16, 16, 16, 16], child: column } });
}

export function loadFailed(thrown: unknown): void {
  report('boot-throws', thrown);
  // Only the parser gives an error a file name. A source that never ran has nothing to show.
  const { message, fileName } = Object(thrown) as { message?: unknown; fileName?: unknown };
  if (fileName !== 'widget.js') renderError(`Widget error: ${text(message ?? thrown)}`);
}

export const rendering: Omit<JsrRendering<unknown>, 'view'> = {
  render(tree) {
    if (view) throw besideView('render');
    render(tree);
  },
  setTitle: (title) => ask('title', text(title)),
  exportState: (state = {}) => ask('state', toJson(state)),
  showError(message) {
    renderError(text(message));
    ask('error', 'show-error', text(message), text(new OwnError().stack));
  },
};
