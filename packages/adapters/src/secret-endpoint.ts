import {
  isObject,
  SECRET_NAME_PATTERN,
  type SecretBacking,
  type SecretStore,
} from '@fa-widget/core';

const MAX_BODY_BYTES = 65_536;

export interface SecretEndpointOptions {
  /** Sent with each request: your own authentication, say. */
  headers?: Record<string, string>;
}

/**
 * For the browser's secret store: sends each granted secret to your own server, where
 * {@link receiveSecret} takes it. If that fails, the model is told that it was not stored.
 */
export function secretEndpoint(url: string | URL, options?: SecretEndpointOptions): SecretBacking {
  async function send(method: string, body: object): Promise<Response> {
    const response = await fetch(url, {
      method,
      headers: { ...options?.headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      // A redirect would carry the value to an address that you did not choose.
      redirect: 'error',
    });
    if (!response.ok) throw new Error(`the secret endpoint answered HTTP ${response.status}`);
    return response;
  }
  return {
    required: true,
    async save(name, value) {
      const reply = await (await send('POST', { name, value })).text();
      const answer = parse(reply || '{}');
      if (!answer) throw new Error('the secret endpoint did not answer with JSON');
      return answer.persisted !== false;
    },
    delete: async (name) => void (await send('DELETE', { name })),
  };
}

/** The body as text, or `undefined` as soon as it proves too large. */
async function readBody({ body }: Request): Promise<string | undefined> {
  const reader = body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > MAX_BODY_BYTES) return void reader?.releaseLock();
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

function parse(text: string): Record<string, unknown> | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return isObject(body) ? body : undefined;
  } catch {
    // The parser's message would quote the value.
    return undefined;
  }
}

const refuse = (status: number, error: string) => Response.json({ error }, { status });

/**
 * The server's half of {@link secretEndpoint}. Authenticate the request first, and pass the secret
 * store of that user. No response holds the value.
 */
export async function receiveSecret(request: Request, secrets: SecretStore): Promise<Response> {
  const { method, headers } = request;
  if (method !== 'POST' && method !== 'DELETE') return refuse(405, 'Use POST or DELETE.');
  // A page on another site cannot send this type unless your CORS policy lets it.
  if (!/^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) {
    return refuse(415, 'Send the body as application/json.');
  }
  const text = await readBody(request);
  if (text === undefined) return refuse(413, `The body must be at most ${MAX_BODY_BYTES} bytes.`);

  const { name, value } = parse(text) ?? {};
  if (typeof name !== 'string' || !SECRET_NAME_PATTERN.test(name)) {
    return refuse(400, `Send a JSON object whose name matches ${SECRET_NAME_PATTERN.source}.`);
  }
  if (method === 'DELETE') {
    await secrets.delete(name);
    return new Response(null, { status: 204 });
  }
  if (typeof value !== 'string' || !value) return refuse(400, 'value must be a non-empty string.');
  return Response.json(await secrets.set(name, value));
}
