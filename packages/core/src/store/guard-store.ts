import { messageOf } from '../text.ts';
import { StoreError, type WidgetStore } from './widget-store.ts';

/** A store that takes longer counts as unavailable. Otherwise its callers would wait for ever. */
export const STORE_PATIENCE_MS = 10_000;

/** Whatever a store threw, as the error that its user is shown. */
export function asStoreError(thrown: unknown): StoreError {
  if (thrown instanceof StoreError) return thrown;
  const message = `The widget's store failed (${messageOf(thrown)}), so changes are not saved.`;
  return new StoreError('storage-unavailable', message, { cause: thrown });
}

/** A store may give all the writes of a batch one promise, and they then share one timer. */
const timed = new WeakMap<object, Promise<unknown>>();

function patiently<Result>(work: PromiseLike<Result>): Promise<Result> {
  if (!timed.has(work)) {
    const answer = new Promise((resolve, reject) => {
      const fail = (thrown: unknown) => reject(asStoreError(thrown));
      const timer = setTimeout(
        () => fail(`no answer within ${STORE_PATIENCE_MS / 1000} s`),
        STORE_PATIENCE_MS,
      );
      void Promise.resolve(work)
        .then(resolve, fail)
        .finally(() => clearTimeout(timer));
    });
    timed.set(work, answer);
  }
  return timed.get(work) as Promise<Result>;
}

function call<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return patiently(Promise.resolve(work()));
  } catch (thrown) {
    return Promise.reject(asStoreError(thrown));
  }
}

async function list<Item>(method: string, read: () => Promise<Item[]>): Promise<Item[]> {
  const items = await call(read);
  if (Array.isArray(items)) return items;
  throw asStoreError(`${method} did not resolve an array`);
}

/** A store that cannot be watched still keeps data, so that failure is only logged. */
function watch(start: () => (() => void) | undefined): () => void {
  const logged = <Result>(work: () => Result) => {
    try {
      return work();
    } catch (thrown) {
      return void console.error(thrown);
    }
  };
  const stop = logged(start);
  return () => logged(() => stop?.());
}

/** A store with every method, whose calls end within 10 s and fail only with a `StoreError`. */
export type GuardedStore = Required<Omit<WidgetStore, 'deleteChat'>>;

/**
 * The one way in which the session and widgets call an embedder's store. For an optional method
 * that the store lacks, this page acts as if it were the only one and keeps nothing.
 */
export function guardStore(store: WidgetStore): GuardedStore {
  return {
    queuesWrites: store.queuesWrites ?? false,
    readStorage: (...args) => call(() => store.readStorage(...args)),
    writeStorage: (...args) => call(() => store.writeStorage(...args)),
    seedStorage: (...args) => call(() => store.seedStorage(...args)),
    watchStorage: (...args) => watch(() => store.watchStorage(...args)),
    readGrants: (...args) => call(() => store.readGrants(...args)),
    writeGrants: (...args) => call(() => store.writeGrants(...args)),
    watchGrants: (...args) => watch(() => store.watchGrants?.(...args)),
    readRecords: (...args) => list('readRecords', () => store.readRecords(...args)),
    writeRecord: (...args) => call(() => store.writeRecord(...args)),
    deleteWidget: (...args) => call(() => store.deleteWidget(...args)),
    watchRecords: (...args) => watch(() => store.watchRecords?.(...args)),
    readItems: (...args) =>
      list('readItems', () => store.readItems?.(...args) ?? Promise.resolve([])),
    writeItem: (...args) => call(() => store.writeItem?.(...args)),
    removeItem: (...args) => call(() => store.removeItem?.(...args) ?? true),
    watchItems: (...args) => watch(() => store.watchItems?.(...args)),
    watchLoss: (...args) => watch(() => store.watchLoss?.(...args)),
    claim(...args) {
      try {
        const won = store.claim?.(...args) ?? true;
        return typeof won === 'boolean' ? won : patiently(won);
      } catch (thrown) {
        return Promise.reject(asStoreError(thrown));
      }
    },
  };
}
