// Parsing a whole tree is most of what a small change costs the page, so only the change is sent.

/** A new value in a list of one, or patches for some entries of an array or object. */
export type Patch = [unknown] | { [key: string]: Patch };

type Entries = Record<string, unknown>;

const hasEntries = (value: unknown): value is Entries =>
  typeof value === 'object' && value !== null;

function diffArrays(before: unknown[], after: unknown[]): Patch | undefined {
  if (before.length !== after.length) return [after];
  let patches: Record<string, Patch> | undefined;
  for (let index = 0; index < after.length; index++) {
    const patch = diffValues(before[index], after[index]);
    if (patch) (patches ??= {})[index] = patch;
  }
  return patches;
}

function diffObjects(before: Entries, after: Entries): Patch | undefined {
  const keys = Object.keys(before);
  let patches: Record<string, Patch> | undefined;
  let count = 0;
  for (const key in after) {
    // Order counts: a payload's keys reach the widget in the order in which they were written.
    if (keys[count++] !== key) return [after];
    const patch = diffValues(before[key], after[key]);
    if (!patch) continue;
    // JSON leaves such a key out, so it comes or goes with this change.
    if (before[key] === undefined || after[key] === undefined) return [after];
    (patches ??= {})[key] = patch;
  }
  return count === keys.length ? patches : [after];
}

/** Gives nothing if they are the same. */
function diffValues(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasEntries(before) || !hasEntries(after)) return [after];
  if (Array.isArray(before)) return Array.isArray(after) ? diffArrays(before, after) : [after];
  return Array.isArray(after) ? [after] : diffObjects(before, after);
}

/** What turns the JSON of `before` into that of `after`. Equal trees get a patch too. */
export function diffTrees(before: unknown, after: unknown): Patch {
  return diffValues(before, after) ?? (hasEntries(after) ? {} : [after]);
}

/** Leaves `before` as it is, and shares its unchanged parts. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? before.slice() : { ...(before as Entries) }) as Entries;
  for (const key in patch) after[key] = applyPatch(after[key], patch[key]!);
  return after;
}
