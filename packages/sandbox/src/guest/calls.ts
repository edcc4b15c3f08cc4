import { callBack } from './errors.ts';
import { ask, OwnError, OwnPromise, toJson } from './worker.ts';

interface Pending {
  resolve(value: never): void;
  reject(error: Error): void;
  /** Made at the call, so that its stack points at the widget's line. */
  error: Error;
  onProgress: unknown;
}

const pending = Object.create(null) as Record<number, Pending | undefined>;
let lastId = 0;

/** Every service is this one call, which the host answers. */
export function callHost<Result>(
  method: string,
  args: unknown,
  onProgress?: unknown,
): Promise<Result> {
  const error = new OwnError();
  return new OwnPromise<Result>((resolve, reject) => {
    const json = toJson(args);
    const id = ++lastId;
    pending[id] = { resolve, reject, error, onProgress };
    ask('call', id, method, json);
  });
}

export const callInbox = {
  resolve(id: number, value: unknown): void {
    pending[id]?.resolve(value as never);
    delete pending[id];
  },
  reject(id: number, message: string): void {
    const call = pending[id];
    delete pending[id];
    if (!call) return;
    call.error.message = message;
    call.reject(call.error);
  },
  progress: (id: number, text: string) => void callBack(pending[id]?.onProgress, text),
};
