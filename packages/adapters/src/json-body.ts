import { isObject } from '@fa-widget/core';

/** The object in a text, or `undefined`. The parser's message would quote what may be a secret. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return isObject(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

/** A request's JSON object, or why to refuse it. Reading stops as soon as it proves too large. */
export async function readJsonBody(
  { headers, body }: Request,
  maxBytes: number,
): Promise<
  { body: Record<string, unknown> | undefined; bytes: number } | { status: number; error: string }
> {
  // A page on another site cannot send this type unless your CORS policy lets it.
  if (!/^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) {
    return { status: 415, error: 'Send the body as application/json.' };
  }
  const tooLarge = { status: 413, error: `The body must be at most ${maxBytes} bytes.` };
  if (Number(headers.get('content-length')) > maxBytes) return tooLarge;
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  try {
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      size += next.value.length;
      if (size > maxBytes) return tooLarge;
      chunks.push(next.value);
    }
  } catch {
    return { status: 400, error: 'The body broke off.' };
  } finally {
    reader?.releaseLock();
  }
  return { body: parseObject(await new Blob(chunks).text()), bytes: size };
}
