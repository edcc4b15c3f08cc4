import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { sketchSchema, type Sketch } from './draft.ts';

const PREFIX = '#widget=';

/** Room for any source that the tool takes. It also bounds what a link can unpack to. */
const MAX_HASH_LENGTH = 100_000;

export const isShareHash = (hash: string) => hash.startsWith(PREFIX);

/** The end of a link that holds the whole widget. A browser sends it to no server. */
export function toShareHash(sketch: Sketch): string {
  const packed = deflateSync(strToU8(JSON.stringify(sketchSchema.parse(sketch))));
  const base64 = btoa(strFromU8(packed, true));
  const hash = PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (hash.length > MAX_HASH_LENGTH)
    throw new Error('This widget is too large for a link. Download it instead.');
  return hash;
}

/** Absent if the link is damaged. */
export function fromShareHash(hash: string): Sketch | undefined {
  if (hash.length > MAX_HASH_LENGTH) return undefined;
  try {
    const packed = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    return sketchSchema.parse(JSON.parse(strFromU8(inflateSync(strToU8(packed, true)))));
  } catch {
    return undefined;
  }
}
