import type { Box } from '@fa-widget/tree';

export type Identity = string | number;

/** Keyed nodes go by their key, the others by their position among the unkeyed. */
export function identities(boxes: Box[]): Identity[] {
  let taken: Set<string> | undefined;
  let position = 0;
  return boxes.map(({ common: { key } }) => {
    if (key === undefined || taken?.has(key)) return position++;
    (taken ??= new Set()).add(key);
    return key;
  });
}
