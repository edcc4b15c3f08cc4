import { isObject, type WrittenObject } from '../props/prop.ts';

// Twice the sandbox's default node depth, with room to spare: `children` adds a level per node.
// It only stops a cycle, or a tree that did not come through the sandbox, from overflowing the stack.
const MAX_JSON_DEPTH = 1000;

const entryOf = (source: unknown, key: string | number) =>
  (source as WrittenObject | undefined)?.[key];

// Most of a large tree is unchanged, so a copy is begun only at the first difference.

function shareArray(next: unknown[], previous: unknown, source: unknown, depth: number) {
  const old = Array.isArray(previous) ? (previous as unknown[]) : undefined;
  let copy: unknown[] | undefined = old?.length === next.length ? undefined : [];
  for (let index = 0; index < next.length; index++) {
    const entry = shareUnchanged(next[index], old?.[index], entryOf(source, index), depth) ?? null;
    if (!copy && entry !== old![index]) copy = old!.slice(0, index);
    copy?.push(entry);
  }
  return copy ?? old;
}

function firstEntries(object: WrittenObject, count: number) {
  const copy: WrittenObject = {};
  for (const key in object) {
    if (count-- === 0) break;
    copy[key] = object[key];
  }
  return copy;
}

function shareObject(next: WrittenObject, previous: unknown, source: unknown, depth: number) {
  const old = isObject(previous) ? previous : undefined;
  const oldKeys = old && Object.keys(old);
  let copy: WrittenObject | undefined = old ? undefined : {};
  let same = 0;
  for (const key in next) {
    if (key === '__proto__') continue;
    const before = old?.[key];
    const entry = shareUnchanged(next[key], before, entryOf(source, key), depth);
    if (entry === undefined) continue;
    // Order counts: a payload's keys reach the widget in the order in which they were written.
    if (!copy && oldKeys![same] === key && entry === before) same++;
    else (copy ??= firstEntries(old!, same))[key] = entry;
  }
  return copy ?? (same === oldKeys!.length ? old : firstEntries(old!, same));
}

/**
 * Copies a JSON value, using the parts of an earlier copy that are equal and in the same place.
 * An unchanged subtree is then the same object, so its layout and DOM can be kept without a look.
 *
 * @param source What `previous` was copied from, if that has not been changed since.
 */
export function shareUnchanged(
  next: unknown,
  previous: unknown,
  source?: unknown,
  depth = 0,
): unknown {
  if (typeof next === 'function') return undefined;
  if (typeof next !== 'object' || next === null) return next;
  if (next === source && previous) return previous;
  if (depth >= MAX_JSON_DEPTH) return null;
  return Array.isArray(next)
    ? shareArray(next, previous, source, depth + 1)
    : shareObject(next as WrittenObject, previous, source, depth + 1);
}
