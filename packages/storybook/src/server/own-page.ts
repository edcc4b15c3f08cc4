import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { messageOf } from '@fa-widget/core';
import { TOKEN_HEADER } from '../protocol.ts';

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127\.[\d.]+)$/;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const MOST_REQUEST_BYTES = 32 * 2 ** 20;

/**
 * Whether the page that this server gave out sent the request, from this machine. The host name
 * counts too, because another site can point a name of its own at this address.
 */
function isFromOwnPage({ method, headers, socket }: IncomingMessage, token: string): boolean {
  const { host = '', origin } = headers;
  return (
    method === 'POST' &&
    LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(host) &&
    (origin === `http://${host}` || origin === `https://${host}`) &&
    headers[TOKEN_HEADER] === token
  );
}

/** A JSON endpoint for the server's own page. What `answer` throws is sent as `{error}`. */
export function ownPageEndpoint<Request>(
  token: string,
  answer: (request: Request, signal: AbortSignal) => unknown,
) {
  return (request: IncomingMessage, response: ServerResponse): void => {
    const send = (status: number, body: unknown) => {
      response.writeHead(status, { 'Content-Type': 'application/json' });
      response.end(JSON.stringify(body));
    };
    if (!isFromOwnPage(request, token)) {
      const error = 'this server answers only its own page: open or reload it at localhost';
      return send(403, { error });
    }
    if (!(Number(request.headers['content-length']) <= MOST_REQUEST_BYTES))
      return send(413, { error: `the request is over ${MOST_REQUEST_BYTES / 2 ** 20} MiB` });

    const left = new AbortController();
    response.on('close', () => left.abort());
    json(request)
      .then((body) => answer(body as Request, left.signal))
      .then(
        (result) => send(200, result),
        // Node keeps the reason for a failed fetch in `cause`.
        (error: Error) => send(400, { error: messageOf(error.cause ?? error) || error.message }),
      );
  };
}
