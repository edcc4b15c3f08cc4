import { messageOf } from '@fa-widget/core';

/** A store that takes longer counts as unavailable. Otherwise the widget would wait for ever. */
const STORE_PATIENCE_MS = 10_000;

/** An embedder's store may throw rather than reject. */
export function attempt(write: () => Promise<void>): Promise<void> {
  try {
    return Promise.resolve(write());
  } catch (error) {
    return Promise.reject(error instanceof Error ? error : new Error(messageOf(error)));
  }
}

export function patiently<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no answer within ${STORE_PATIENCE_MS / 1000} s`)),
      STORE_PATIENCE_MS,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
