import { hasLayout } from '../simulated-dom.ts';

// `field-sizing: content` for the browsers that lack it. Only `rows` is set, so that a field's
// `min-height` and `max-height` hold as they do with the real thing.

const watched = new WeakSet<Element>();
const stale = new Set<HTMLTextAreaElement>();

function rowsOfText(field: HTMLTextAreaElement) {
  const { lineHeight, paddingTop, paddingBottom } = getComputedStyle(field);
  const height = field.scrollHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
  return Math.max(1, Math.round(height / parseFloat(lineHeight)) || 1);
}

// All the fields go through each step together, so that any number of them costs two layouts.
function fitStale() {
  const fields = [...stale];
  stale.clear();
  const heights = fields.map((field) => field.offsetHeight);
  fields.forEach((field, index) => {
    // The margin keeps the field's room meanwhile, or a scroller around it would jump.
    field.style.marginBottom = `${heights[index]}px`;
    field.style.overflowY = 'hidden';
    field.rows = 1;
  });
  const rows = fields.map(rowsOfText);
  fields.forEach((field, index) => {
    field.rows = rows[index]!;
    field.style.marginBottom = field.style.overflowY = '';
  });
}

/** Has a field that `growsWithText` follow a value or a font that a script gave it. */
export function fitToText(field: Element | undefined) {
  if (!field || !watched.has(field)) return;
  if (stale.size === 0) queueMicrotask(fitStale);
  stale.add(field as HTMLTextAreaElement);
}

/** For `ref()` on a `<textarea>` with `field-sizing: content` and a line height. */
export function growsWithText(field?: Element) {
  if (!field || watched.has(field) || !hasLayout()) return;
  if (CSS.supports('field-sizing', 'content')) return;
  watched.add(field);
  field.addEventListener('input', () => fitToText(field));
  // In the next frame, since a change of size inside the observer is reported as an error.
  new ResizeObserver(() => requestAnimationFrame(() => fitToText(field))).observe(field);
  fitToText(field);
}
