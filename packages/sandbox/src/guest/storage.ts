import type { JsrStorage } from '../api/services.ts';
import { ask, OwnPromise, parse, text, toJson } from './worker.ts';

const cache = new Map<string, unknown>();

/** What has been written since the start, here or by another copy. */
const written = new Map<string, unknown>();

/** Takes in the payload of a `state.sync`. */
export function noteWrite(change: unknown): void {
  const { key, value } = Object(change) as { key?: unknown; value?: unknown };
  written.set(text(key), value);
}

/** A copy of all that is stored now. */
export const storedValues = () => ({
  ...ask('stored'),
  ...(parse(toJson(Object.fromEntries(written))) as object),
});

let opening: Promise<void> | undefined;
let opened: () => void;

/** The first read waits for the host, as in Fa, and brings all keys to the worker for the rest. */
const open = () =>
  (opening ??= new OwnPromise((resolve) => {
    opened = resolve;
    ask('openStorage');
  }));

export const storageOpened = () => opened();

export const storage: JsrStorage = {
  get<Value>(key: string) {
    const name = text(key);
    if (cache.has(name)) return OwnPromise.resolve(cache.get(name) as Value);
    return open().then(() => {
      // A write made while the read was under way is the newer value.
      if (!cache.has(name))
        cache.set(name, written.has(name) ? written.get(name) : ask('read', name));
      return cache.get(name) as Value;
    });
  },
  set(key, value) {
    const name = text(key);
    ask('store', name, toJson(value));
    cache.set(name, value ?? null);
    written.set(name, value ?? null);
    return OwnPromise.resolve();
  },
};
