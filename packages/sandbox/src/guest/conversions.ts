// What a stub does to an argument before it is sent, as a declaration's `sent` names it.
import type { Bytes } from '../api/service-data.ts';
import { text } from './worker.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** QuickJS has neither `btoa` nor `toBase64`. */
export function b64encode(data: Bytes): string {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data as ArrayBuffer);
  let encoded = '';
  for (let at = 0; at < bytes.length; at += 3) {
    const left = bytes.length - at;
    const bits = (bytes[at]! << 16) | ((bytes[at + 1] ?? 0) << 8) | (bytes[at + 2] ?? 0);
    encoded +=
      BASE64[bits >> 18]! +
      BASE64[(bits >> 12) & 63]! +
      (left > 1 ? BASE64[(bits >> 6) & 63]! : '=') +
      (left > 2 ? BASE64[bits & 63]! : '=');
  }
  return encoded;
}

export const asText = text;
export const orNull = (value: unknown) => value ?? null;
export const orEmpty = (value: unknown) => value ?? {};
export const asHttpMethod = (method: unknown) => text(method || 'GET').toUpperCase();
export const asFileName = (name: unknown) => text(name).replace(/[^\w.-]/g, '_');
export const asBase64 = (data: unknown) =>
  typeof data === 'string' ? data : b64encode(data as Bytes);
