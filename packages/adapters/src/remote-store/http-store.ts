import { isObject, STORE_ERROR_CODES, StoreError, utf8Length } from '@fa-widget/core';
import { canKeepWrites, KeptWrites, LeftWrites } from './kept-writes.ts';
import type { Link } from './link.ts';
import { linkedStore, type RemoteStore } from './linked-store.ts';
import { LocalCopies } from './local-copies.ts';
import type { Keeper, WriteQueue } from './write-queue.ts';

/** Longer than the server holds a request for changes. */
const TIMEOUT_MS = 40_000;
/** A browser lets 64 KiB of requests outlive their page. */
const KEEPALIVE_BYTES = 30_000;

const KEEPS_NOTHING: Keeper = { added() {}, moved() {}, keep: () => false };

export interface HttpStoreOptions {
  /** Sent with each request: your own authentication, say. A function is asked each time. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** In place of the global `fetch`. */
  fetch?: (url: string | URL, init: RequestInit) => Promise<Response>;
}

/**
 * A store on your server, where `storeHandler` answers it. Changes reach the user's other tabs and
 * devices. Nothing is held back from the screen for it: see its `unsaved` and `error`.
 */
export function httpStore(url: string | URL, options: HttpStoreOptions = {}): RemoteStore {
  /** Whose data the first answer was. A tab must not write into the next user's. */
  let account: string | undefined;

  async function call<Result>(
    method: keyof Link,
    args: object,
    signal?: AbortSignal,
  ): Promise<Result> {
    const given = typeof options.headers === 'function' ? await options.headers() : options.headers;
    const headers = new Headers(given);
    headers.set('content-type', 'application/json');
    const body = JSON.stringify({ method, account, ...args });
    const response = await (options.fetch ?? fetch)(url, {
      method: 'POST',
      headers,
      body,
      redirect: 'error',
      keepalive: method === 'write' && utf8Length(body) < KEEPALIVE_BYTES,
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    }).catch((cause) => {
      throw new Error('the server did not answer', { cause });
    });
    const answer: unknown = await response.json().catch(() => undefined);
    const { error, code, ...rest } = isObject(answer) ? answer : ({} as Record<string, unknown>);
    if (response.ok && 'result' in rest) {
      account = rest.account as string;
      return rest.result as Result;
    }
    const problem =
      typeof error === 'string'
        ? error
        : `${String(url)} answered HTTP ${response.status}, and not as storeHandler does`;
    // Also a proxy's limit on size. All else may pass: a sign-in that ran out, a deployment.
    const final =
      response.status === 413 ? 'storage-full' : STORE_ERROR_CODES.find((each) => each === code);
    throw final ? new StoreError(final, problem) : new Error(problem);
  }

  const link: Link = {
    version: () => call('version', {}),
    read: (topic) => call('read', topic),
    write: (batch) => call('write', batch),
    changes: (after, wait, signal) => call('changes', { after, wait }, signal),
  };
  const closing = new AbortController();
  const copies = new LocalCopies();
  if (!canKeepWrites()) {
    const keeperOf = () => globalThis.document && KEEPS_NOTHING;
    return linkedStore(link, { closing, copies, keeperOf });
  }

  const page = { url, link, account: () => account, closed: closing.signal };
  const left = new LeftWrites(page);
  // What closed pages left is older than anything that this one reads or writes.
  const afterLeft: Link = {
    ...link,
    read: async (topic) => (await left.send().catch(() => {}), link.read(topic)),
    write: async (batch) => (await left.send(), link.write(batch)),
  };
  const keeperOf = (queue: WriteQueue) => new KeptWrites(page, queue);
  return linkedStore(afterLeft, { closing, copies, keeperOf });
}
