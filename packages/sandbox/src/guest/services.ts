import type { Bytes, JsrServices } from '../api/services.ts';
import { callHost } from './calls.ts';
import { storage } from './storage.ts';
import { text } from './worker.ts';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** QuickJS has neither `btoa` nor `toBase64`. */
function b64encode(data: Bytes): string {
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

export const services: JsrServices = {
  storage,
  secrets: {
    get: (key) => callHost('secrets.get', { key: text(key) }),
    set: (key, value) => callHost('secrets.set', { key: text(key), value: value ?? null }),
    delete: (key) => callHost('secrets.set', { key: text(key), value: null }),
  },
  fetchJson: (url, options) =>
    callHost('fetchJson', {
      url,
      method: text(options?.method || 'GET').toUpperCase(),
      headers: options?.headers ?? {},
    }),
  loadAsset: (path) => callHost('loadAsset', { path }),
  exec: (cmd) => callHost('exec', { cmd }),
  openUrl: (url) => callHost('openUrl', { url }),
  hostCall: (name, args) => callHost('hostCall', { name, args: args ?? {} }),
  hostCallBinary(name, data) {
    callHost('hostCallBinary', {
      name: text(name).replace(/[^\w.-]/g, '_'),
      data: typeof data === 'string' ? data : b64encode(data),
    }).catch(() => {});
  },
  capture: (options) => callHost('capture', { name: options?.name }),
  b64encode,
};
