import { RUNTIME_LIMITS } from '@fa-widget/runtime';
import type { RelayAnswer, RelayRequest } from '../protocol.ts';

/** Sends a widget's `fetchJson` from here, where CORS does not apply, as it does not on Fa. */
export async function relay(request: RelayRequest, signal: AbortSignal): Promise<RelayAnswer> {
  const { url, method } = request;
  if (!/^https?:\/\//.test(url) || (method !== 'GET' && method !== 'POST'))
    throw new Error('only GET and POST to http:// and https:// are relayed');
  const headers = new Headers(request.headers);
  headers.delete('Cookie');
  const response = await fetch(url, { method, headers, signal });

  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    // Enough for the widget's runtime to see that it is too much, and to say so.
    if ((bytes += chunk.length) > RUNTIME_LIMITS.fetchBytes) break;
  }
  return { status: response.status, body: Buffer.concat(chunks).toString() };
}
