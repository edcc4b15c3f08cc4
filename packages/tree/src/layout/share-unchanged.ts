import { isObject, type JsonObject } from '../props/prop.ts';

// Twice the sandbox's default node depth, with room to spare: `children` adds a level per node.
// It only stops a cycle, or a tree that did not come through the sandbox, from overflowing the stack.
const MAX_JSON_DEPTH = 1000;

function shareArray(next: unknown[], previous: unknown, depth: number) {
  const old = Array.isArray(previous) ? (previous as unknown[]) : undefined;
  let same = old?.length === next.length;
  const copy: unknown[] = [];
  for (let index = 0; index < next.length; index++) {
    const entry = shareUnchanged(next[index], old?.[index], depth) ?? null;
    same &&= entry === old?.[index];
    copy.push(entry);
  }
  return same ? old : copy;
}

function shareObject(next: JsonObject, previous: unknown, depth: number) {
  const old = isObject(previous) ? previous : undefined;
  const oldKeys = old && Object.keys(old);
  let same = old !== undefined;
  let count = 0;
  const copy: JsonObject = {};
  for (const key in next) {
    if (key === '__proto__') continue;
    const entry = shareUnchanged(next[key], old?.[key], depth);
    if (entry === undefined) continue;
    // Order counts: a payload's keys reach the widget in the order in which they were written.
    same &&= oldKeys?.[count++] === key && entry === old?.[key];
    copy[key] = entry;
  }
  return same && count === oldKeys?.length ? old : copy;
}

/**
 * Copies a JSON value, using the parts of an earlier copy that are equal and in the same place.
 * An unchanged subtree is then the same object, so its layout and DOM can be kept without a look.
 */
export function shareUnchanged(next: unknown, previous: unknown, depth = 0): unknown {
  if (typeof next === 'function') return undefined;
  if (typeof next !== 'object' || next === null) return next;
  if (depth >= MAX_JSON_DEPTH) return null;
  return Array.isArray(next)
    ? shareArray(next, previous, depth + 1)
    : shareObject(next as JsonObject, previous, depth + 1);
}
