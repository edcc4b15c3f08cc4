import { messageOf, type SecretStore } from '@fa-widget/core';
import { readJsonBody } from '../json-body.ts';
import type { OpenAsks } from './open-asks.ts';
import { secretPageHtml, secretPageScript } from './pages.ts';

interface PageOptions {
  page: URL;
  asks: OpenAsks;
  user(request: Request): Promise<string | null | undefined> | string | null | undefined;
  secrets(user: string): SecretStore;
}

const MOST_BYTES = 65_536;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const reply = (status: number, body: string, type = 'text/plain') =>
  new Response(body, { status, headers: { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` } });

const gone = () =>
  reply(410, 'This link has been used, or has expired. Ask for a new one in the chat.');

/** Shows the prompt to the user who was asked, and takes their one answer. */
export async function secretPage(request: Request, options: PageOptions): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const { method } = request;
  if (method !== 'GET' && method !== 'POST') return reply(405, 'Use GET or POST.');
  if (method === 'GET' && query.has('script'))
    return reply(200, await secretPageScript(), 'text/javascript');

  const user = await options.user(request);
  if (!user) return reply(401, 'Sign in, and open this link again.');
  const ask = options.asks.byId(query.get('ask') ?? '');
  if (!ask?.isOpen) return gone();
  if (ask.user !== user) return reply(403, 'This link was made for another account.');
  if (method === 'GET')
    return reply(200, secretPageHtml({ name: ask.name, reason: ask.reason }), 'text/html');

  if (request.headers.get('Origin') !== options.page.origin)
    return reply(403, `The answer must come from a page of ${options.page.origin}.`);
  const read = await readJsonBody(request, MOST_BYTES);
  if ('error' in read) return reply(read.status, read.error);
  if (!ask.isOpen) return gone();
  const { name, value, declined } = read.body ?? {};
  if (declined === true) {
    ask.answer(null);
    return reply(200, 'Declined.');
  }
  if (typeof name !== 'string' || typeof value !== 'string')
    return reply(400, 'Send {"name", "value"}, or {"declined": true}.');
  // At once, so that a second tab cannot save while this one does.
  ask.isOpen = false;
  try {
    ask.answer({ name, value, ...(await options.secrets(user).set(name, value)) });
    return reply(200, 'Saved.');
  } catch (error) {
    ask.isOpen = true;
    return reply(400, messageOf(error));
  }
}
