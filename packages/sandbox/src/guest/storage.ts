import type { JsrStorage } from '../api/services.ts';
import { callHost } from './calls.ts';
import { ask, OwnPromise, text, toJson } from './worker.ts';

const cache = new Map<string, unknown>();

export const storage: JsrStorage = {
  get<Value>(key: string) {
    const name = text(key);
    if (cache.has(name)) return OwnPromise.resolve(cache.get(name) as Value);
    return callHost('storage.get', { key: name }).then((stored) => {
      // A write made while the read was under way is the newer value.
      if (!cache.has(name)) cache.set(name, stored);
      return cache.get(name) as Value;
    });
  },
  set(key, value) {
    const name = text(key);
    ask('store', name, toJson(value));
    cache.set(name, value ?? null);
    return OwnPromise.resolve();
  },
};
