import { isObject, messageOf } from '@fa-widget/core';
import type { FetchBackend } from '../backends/index.ts';
import { describeBytes } from '../limits.ts';
import { anything, badArgument, isAbsent, requiredText, shown, text } from './arguments.ts';
import type { Call } from './caller.ts';
import { declareMethod, type Service } from './method.ts';
import { Refusal } from './refusal.ts';

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
/** As many as `fetch` itself follows. */
const MOST_REDIRECTS = 20;

interface JsonRequest {
  url: URL;
  method: 'GET' | 'POST';
  headers: Headers;
}

const globalFetch: FetchBackend = (url, init) => fetch(url, init);

export const fetchJsonService: Service = {
  title: 'The network',
  guide: 'Resolves the body. Remote images need network too.',
  methods: [
    declareMethod({
      name: 'fetchJson',
      doc: 'The parsed body, whatever the HTTP status. Rejects if it is not JSON. No cookies and no request body are sent, and in a browser CORS applies.',
      flag: 'network',
      connect: ({ caller }) => caller.backends.fetch ?? globalFetch,
      args: {
        url: requiredText.map(readUrl),
        method: text
          .with({ sent: 'asHttpMethod', doc: '`GET`, the default, or `POST`.' })
          .map((method) => (method?.toUpperCase() === 'POST' ? 'POST' : 'GET')),
        headers: anything('Record<string, string>')
          .with({ sent: 'orEmpty' })
          .map((headers) => readHeaders(headers ?? {})),
      },
      stubs: [{ takes: ['url', ['method', 'headers']] }],
      read(args, call): JsonRequest {
        const request = { ...args };
        checkPolicy(request.url, call);
        const { fetchMs } = call.caller.limits;
        call.limitTime(
          fetchMs,
          failure(request.url, `no answer within ${fetchMs / 1000} s (limit: fetchMs)`),
        );
        return request;
      },
      async run(send, request, call) {
        try {
          const response = await follow(request, call, (url, init) =>
            send(url, init, call.context),
          );
          return parse(await readBody(response, call.caller.limits.fetchBytes), response.status);
        } catch (error) {
          if (error instanceof Refusal) throw error;
          // Node keeps the reason for a failed fetch in `cause`.
          const cause =
            error instanceof TypeError && error.cause ? ` (${messageOf(error.cause)})` : '';
          throw failure(request.url, messageOf(error) + cause);
        }
      },
    }),
  ],
};

/** Names the host alone, since a path or query may hold a key. */
function failure(url: URL, cause: string): Refusal {
  return Object.assign(new Refusal('fetch-failed', `fetchJson failed for ${url.host}: ${cause}`), {
    cause,
  });
}

function readUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && isHttp(url)) return url;
  throw badArgument(`url must start with http:// or https:// (got "${address}")`);
}

function readHeaders(given: unknown): Headers {
  if (!isObject(given)) throw badArgument('headers must be an object of names and values');
  const headers = new Headers({ Accept: 'application/json' });
  for (const [name, value] of Object.entries(given)) {
    try {
      if (!isAbsent(value)) headers.set(name, shown(value));
    } catch {
      throw badArgument(`the header "${name}" holds a character that HTTP does not allow`);
    }
  }
  // Browsers drop this by themselves. Node would send it.
  headers.delete('Cookie');
  return headers;
}

function isHttp(url: URL): boolean {
  return url.protocol === 'https:' || url.protocol === 'http:';
}

function checkPolicy(url: URL, { caller }: Call): void {
  if (isHttp(url) && (caller.allowUrl?.(new URL(url)) ?? true)) return;
  throw new Refusal(
    'fetch-blocked',
    `this page does not let widgets fetch from ${url.host || url.protocol}`,
  );
}

/** Sends the request. Under a URL policy it follows redirects itself, to check each before going. */
async function follow(
  { url, method, headers }: JsonRequest,
  call: Call,
  send: (url: string, init: RequestInit) => Response | Promise<Response>,
): Promise<Response> {
  const redirect = call.caller.allowUrl ? 'manual' : 'follow';
  const { signal } = call.context;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const init = { method, headers: new Headers(headers), redirect, signal } as const;
    const response = await send(url.href, {
      ...init,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
    });
    if (response.type === 'opaqueredirect') {
      throw new Refusal(
        'fetch-blocked',
        `${url.host} redirects, and a browser does not let this page check where to: fetch the final URL instead`,
      );
    }
    const location =
      REDIRECT_STATUSES.includes(response.status) && response.headers.get('Location');
    if (!location) return response;
    discard(response.body);
    const next = new URL(location, url);
    checkPolicy(next, call);
    if (next.origin !== url.origin) headers.delete('Authorization');
    if (response.status <= 303) method = 'GET';
    url = next;
  }
  throw new Error(`more than ${MOST_REDIRECTS} redirects`);
}

async function readBody(response: Response, mostBytes: number): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let body = '';
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > mostBytes) {
      discard(reader);
      throw new Error(`the body is larger than ${describeBytes(mostBytes)} (limit: fetchBytes)`);
    }
    body += decoder.decode(chunk.value, { stream: true });
  }
  return body + decoder.decode();
}

/** Not awaited: cancelling one branch of a cloned body waits for the other. */
function discard(body?: { cancel(): Promise<void> } | null): void {
  body?.cancel().catch(() => {});
}

function parse(body: string, status: number): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new Error(`the body is ${body.trim() ? 'not JSON' : 'empty'} (HTTP ${status})`);
  }
}
