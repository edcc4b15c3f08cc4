import { messageOf } from '@fa-widget/core';
import type { Awaitable } from '../backends/index.ts';
import type { Call } from './caller.ts';
import { Refusal } from './refusal.ts';

/** Calls a provider. An error with an HTTP `status`, as their SDKs throw, gets Fa's wording. */
export async function callEndpoint<Result>(
  action: string,
  request: () => Awaitable<Result>,
): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    const status = error instanceof Error && 'status' in error ? error.status : undefined;
    const prefix = typeof status === 'number' ? `${action} failed (HTTP ${status}): ` : '';
    throw new Refusal('endpoint-unavailable', prefix + messageOf(error));
  }
}

/** A file that the widget sends to a provider. */
export function fileAt(path: string, { caller }: Call): Blob {
  const file = caller.files.blob(path);
  if (!file) throw new Refusal('asset-missing', `no such file: ${path}`);
  return file;
}
