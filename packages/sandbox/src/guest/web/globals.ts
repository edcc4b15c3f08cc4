import type { WebGlobals } from '../../api/web-globals.ts';
import { callBack } from '../errors.ts';
import { OwnPromise } from '../worker.ts';
import { crypto } from './crypto.ts';
import { atob, btoa, TextDecoder, TextEncoder } from './encoding.ts';
import { structuredClone } from './structured-clone.ts';
import { URL, URLSearchParams } from './url.ts';

export const webGlobals: WebGlobals = {
  structuredClone,
  URL,
  URLSearchParams,
  atob,
  btoa,
  TextEncoder,
  TextDecoder,
  crypto,
  queueMicrotask(callback) {
    if (typeof callback !== 'function') throw new TypeError('queueMicrotask takes a function.');
    void OwnPromise.resolve().then(() => void callBack(callback));
  },
};
