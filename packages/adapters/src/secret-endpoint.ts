import { SECRET_NAME_PATTERN, type SecretBacking, type SecretStore } from '@fa-widget/core';
import { parseObject, readJsonBody } from './json-body.ts';

const MAX_BODY_BYTES = 65_536;
const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
const QUESTION_TIMEOUT_MS = 15_000;
/** How an endpoint of your own, which only takes secrets, answers a question. */
const NOT_OFFERED = [400, 404, 405, 422];

export interface SecretEndpointOptions {
  /** Sent with each request: your own authentication, say. */
  headers?: Record<string, string>;
  /**
   * A reloaded page knows no saved secret, so it has the server mask each message and asks it for
   * the names. `false` is for an endpoint that only takes secrets. Default true.
   */
  redact?: boolean;
}

/**
 * For the browser's secret store: sends each granted secret to your own server, where
 * {@link receiveSecret} takes it. If that fails, the model is told that it was not stored.
 */
export function secretEndpoint(url: string | URL, options?: SecretEndpointOptions): SecretBacking {
  const ask = (method: string, body: object, signal?: AbortSignal) =>
    fetch(url, {
      signal,
      method,
      headers: { ...options?.headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      // A redirect would carry the value to an address that you did not choose.
      redirect: 'error',
    });

  function checked(response: Response): Response {
    if (!response.ok) throw new Error(`the secret endpoint answered HTTP ${response.status}`);
    return response;
  }

  async function inquire(question: object) {
    const signal = AbortSignal.timeout(QUESTION_TIMEOUT_MS);
    const response = await ask('POST', question, signal).catch((cause) => {
      throw new Error('the server did not answer.', { cause });
    });
    if (NOT_OFFERED.includes(response.status)) return undefined;
    return parseObject(await checked(response).text());
  }

  async function redact(text: string): Promise<string> {
    const masked = (await inquire({ redact: text }))?.text;
    return typeof masked === 'string' ? masked : text;
  }

  async function names(): Promise<string[]> {
    const listed = (await inquire({ list: true }))?.names;
    return Array.isArray(listed) ? listed.filter((name) => typeof name === 'string') : [];
  }

  return {
    required: true,
    async save(name, value) {
      const reply = await checked(await ask('POST', { name, value })).text();
      const answer = parseObject(reply || '{}');
      if (!answer) throw new Error('the secret endpoint did not answer with JSON');
      return answer.persisted !== false;
    },
    delete: async (name) => void checked(await ask('DELETE', { name })),
    ...(options?.redact !== false && { redact, names }),
  };
}

const refuse = (status: number, error: string) => Response.json({ error }, { status });

/**
 * The server's half of {@link secretEndpoint}. Authenticate the request first, and pass the secret
 * store of that user. No response holds the value.
 */
export async function receiveSecret(request: Request, secrets: SecretStore): Promise<Response> {
  const { method } = request;
  if (method !== 'POST' && method !== 'DELETE') return refuse(405, 'Use POST or DELETE.');
  const read = await readJsonBody(request, MAX_MESSAGE_BYTES);
  if ('error' in read) return refuse(read.status, read.error);

  const { name, value, redact, list } = read.body ?? {};
  if (typeof redact === 'string' || list === true) {
    await secrets.ready;
    if (secrets.loadError) return refuse(503, 'The saved secrets could not be loaded.');
    return Response.json(
      typeof redact === 'string' ? { text: secrets.redact(redact) } : { names: secrets.names() },
    );
  }
  if (read.bytes > MAX_BODY_BYTES)
    return refuse(413, `The body must be at most ${MAX_BODY_BYTES} bytes.`);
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
