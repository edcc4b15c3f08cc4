import type { WebGlobals } from '../../api/web-globals.ts';
import { namedError } from '../built-in.ts';
import { nextWord } from '../random.ts';
import { ask } from '../worker.ts';
import { bytesOf } from './encoding.ts';

/** As in browsers. */
const MOST_BYTES = 65_536;

function getRandomValues<List extends ArrayBufferView>(list: List): List {
  const bytes = bytesOf(list);
  if (bytes.length > MOST_BYTES) {
    throw namedError('QuotaExceededError', `getRandomValues fills at most ${MOST_BYTES} bytes.`);
  }
  const entropy = ask('entropy', bytes.length);
  // The seeded generator is drawn on either way, which tells `jsr.view` that chance was used.
  for (let at = 0; at < bytes.length; at++) bytes[at] = nextWord() ^ (entropy?.[at] ?? 0);
  return list;
}

function randomUUID(): string {
  const bytes = getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export const crypto: WebGlobals['crypto'] = { getRandomValues, randomUUID };
