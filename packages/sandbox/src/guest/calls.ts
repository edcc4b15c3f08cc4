import { callBack } from './errors.ts';
import { ask, OwnError, OwnPromise, text, toJson } from './worker.ts';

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

export const callFa = <Result>(method: string, args?: object) =>
  callHost<Result>(`fa.${text(method)}`, args ?? {});

/** The older form, `service(action, args)`. */
export const byAction = (service: string) => (action: string, args?: object) =>
  callFa<never>(`${service}.${action}`, args);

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
  progress: (id: number, soFar: string) => void callBack(pending[id]?.onProgress, soFar),
};
