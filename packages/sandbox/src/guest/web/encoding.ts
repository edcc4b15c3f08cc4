import type { BinaryData, DecoderOptions } from '../../api/web-globals.ts';
import { builtIn } from '../built-in.ts';
import { text } from '../worker.ts';

/** Few enough to be the arguments of one call. */
const PIECE = 4096;

export function bytesOf(data: BinaryData): Uint8Array {
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  throw new TypeError('Expected bytes: a Uint8Array, another typed array or an ArrayBuffer.');
}

// Bytes cross to the worker as a text with one character for each.
function toLatin1(bytes: Uint8Array): string {
  const pieces = [];
  for (let at = 0; at < bytes.length; at += PIECE) {
    pieces.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PIECE)));
  }
  return pieces.join('');
}

function fromLatin1(latin1: string): Uint8Array {
  const bytes = new Uint8Array(latin1.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = latin1.charCodeAt(at);
  return bytes;
}

export const atob = (base64: string) => builtIn('atob', text(base64));
export const btoa = (latin1: string) => builtIn('btoa', text(latin1));

export class TextEncoder {
  readonly encoding = 'utf-8';

  encode(input = ''): Uint8Array {
    return fromLatin1(builtIn('encode', text(input)));
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly #options: DecoderOptions;

  constructor(label = 'utf-8', { fatal = false, ignoreBOM = false }: DecoderOptions = {}) {
    this.encoding = builtIn('encodingOf', text(label));
    this.#options = { fatal, ignoreBOM };
  }

  decode(data: BinaryData = new ArrayBuffer(0), options?: { stream?: boolean }): string {
    if (options?.stream) {
      throw new TypeError('TextDecoder has no stream option here. Join the bytes and decode once.');
    }
    return builtIn('decode', toLatin1(bytesOf(data)), this.encoding, this.#options);
  }
}
