const TAG = /<(\/?)[a-z][^<>]*>/gi;
const ID = /\sid\s*=\s*["']([^"']*)/;
const REFERENCE = /(?:href\s*=\s*["']|url\(["']?)#([^"')]*)/g;

/** An element: its children, and the ids that it refers to. */
type Part = (Part | string)[];

/**
 * How many elements a document draws, counting each again wherever it is referred to, but no
 * further than `limit`. A few lines of nested `<use>` can stand for millions.
 */
export function svgWeight(markup: string, limit: number) {
  const root: Part = [];
  const open = [root];
  const byId = new Map<string | undefined, Part>();
  for (const [tag, closes] of markup.matchAll(TAG)) {
    if (closes) {
      if (open.length > 1) open.pop();
      continue;
    }
    const part: Part = Array.from(tag.matchAll(REFERENCE), ([, id]) => id!);
    const id = ID.exec(tag)?.[1];
    if (!byId.has(id)) byId.set(id, part);
    open.at(-1)!.push(part);
    if (!tag.endsWith('/>')) open.push(part);
  }

  const met: Part = [...root];
  for (let index = 0; index < met.length && met.length <= limit; index++) {
    const next = met[index]!;
    for (const inner of typeof next === 'string' ? (byId.get(next) ?? []) : next) met.push(inner);
  }
  return met.length;
}
