import { messageOf } from '../text.ts';
import { ToolError, type CallbackContext, type ToolContext } from './tool.ts';

/** The result of a call that was aborted before its tool began. */
export const ABORTED_TEXT = 'Operation aborted';

function cancellation(signal: AbortSignal): ToolError {
  const reason: unknown = signal.reason;
  // `abort()` with no argument fills in an AbortError, which says nothing new.
  const unexplained = !reason || (reason instanceof DOMException && reason.name === 'AbortError');
  const why = unexplained ? '' : ` (cancel reason: ${messageOf(reason)})`;
  return new ToolError(`run was aborted — tool not started${why}`);
}

export function throwIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw cancellation(signal);
}

/** Runs `work`, and gives up on it the moment that the signal aborts. */
export async function untilAborted<T>(
  context: ToolContext,
  work: (context: CallbackContext) => T | Promise<T>,
): Promise<T> {
  const { signal = new AbortController().signal } = context;
  throwIfAborted(signal);
  let onAbort = () => {};
  try {
    return await new Promise<T>((resolve, reject) => {
      onAbort = () => reject(cancellation(signal));
      signal.addEventListener('abort', onAbort);
      Promise.resolve(work({ ...context, signal })).then(resolve, reject);
    });
  } finally {
    signal.removeEventListener('abort', onAbort);
  }
}
