import type { Located } from '../../../drawing/resource.ts';
import { NO_SUCH_FILE } from '../failure.ts';
import { MODEL_LIMITS, ModelError, tooLarge } from './asset.ts';

export type ReadFile = (source: string) => Promise<Blob>;

/** A file that may not be requested. The author has been told already. */
export class BlockedError extends Error {
  readonly host: string;

  constructor(host: string) {
    super(`Not allowed to load from ${host}`);
    this.host = host;
  }
}

const unreachable = (reason: string) =>
  new ModelError({
    reason,
    fix: 'Check the URL. The server must allow cross-origin requests, and must not redirect.',
  });

/** Reads the files of one model, which together have a limited size. */
export function fileReader(
  locate: (source: string) => Located | Promise<Located>,
  signal: AbortSignal,
): ReadFile {
  let room = MODEL_LIMITS.bytes;
  return async (source) => {
    const located = await locate(source);
    if ('missing' in located) throw new ModelError(NO_SUCH_FILE);
    if ('blockedHost' in located) throw new BlockedError(located.blockedHost);
    // A redirect could lead to a URL that the page has not allowed.
    const response = await fetch(located.url, {
      signal,
      redirect: 'error',
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    }).catch(() => Promise.reject(unreachable('the request failed')));
    if (!response.ok || !response.body) throw unreachable(`the server answered ${response.status}`);

    const chunks: BlobPart[] = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      room -= read.value.length;
      if (room < 0) {
        await reader.cancel();
        throw tooLarge('bytes');
      }
      chunks.push(read.value);
    }
    return new Blob(chunks);
  };
}
