import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  createMcpHandler,
  hostHeaderValidationResponse,
  INVALID_REQUEST,
  isLegacyRequest,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  type McpServer,
  originValidationResponse,
  WebStandardStreamableHTTPServerTransport as SessionTransport,
} from '@modelcontextprotocol/server';
import { UsageError } from '../exit.ts';

const PATH = '/mcp';
/** Few clients end their session, so the one that was used longest ago makes room. */
const MOST_SESSIONS = 100;

const notFound = (message: string) =>
  Response.json(
    { jsonrpc: '2.0', id: null, error: { code: INVALID_REQUEST, message } },
    { status: 404 },
  );

/** A client of the 2025 protocol says only once what it can do, so it needs a session. */
function sessionHandler(makeServer: () => McpServer) {
  const sessions = new Map<string, SessionTransport>();
  return async (request: Request): Promise<Response> => {
    const id = request.headers.get('Mcp-Session-Id');
    if (id !== null) {
      const known = sessions.get(id);
      if (!known) return notFound('This session has ended. Initialize a new one.');
      sessions.delete(id);
      sessions.set(id, known);
      return known.handleRequest(request);
    }
    const transport: SessionTransport = new SessionTransport({
      sessionIdGenerator: randomUUID,
      onsessionclosed: (closed) => void sessions.delete(closed),
      async onsessioninitialized(opened) {
        if (sessions.set(opened, transport).size <= MOST_SESSIONS) return;
        const [oldest, itsTransport] = [...sessions][0]!;
        sessions.delete(oldest);
        await itsTransport.close();
      },
    });
    await makeServer().connect(transport);
    return transport.handleRequest(request);
  };
}

async function relay(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  answer: (request: Request) => Promise<Response>,
): Promise<void> {
  const left = new AbortController();
  outgoing.on('close', () => outgoing.writableFinished || left.abort());
  const { method, url = '/', headers } = incoming;
  const response = await answer(
    new Request(new URL(url, 'http://127.0.0.1'), {
      method,
      headers: headers as Record<string, string>,
      signal: left.signal,
      ...(method === 'POST' && { body: Readable.toWeb(incoming) as BodyInit, duplex: 'half' }),
    }),
  );
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  // A client may leave a stream at any time.
  await pipeline((response.body ?? []) as Iterable<Uint8Array>, outgoing).catch(() => {});
}

/** Serves Streamable HTTP to this machine alone, and resolves the address. */
export async function serveHttp(
  makeServer: () => McpServer,
  port: number,
  onerror: (error: unknown) => void,
): Promise<string> {
  const modern = createMcpHandler(makeServer, { legacy: 'reject', onerror });
  const legacy = sessionHandler(makeServer);

  async function answer(request: Request): Promise<Response> {
    const refusal =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (refusal) return refusal;
    if (new URL(request.url).pathname !== PATH) return notFound(`The server is at ${PATH}.`);
    return (await isLegacyRequest(request)) ? legacy(request) : modern.fetch(request);
  }

  const server = createServer((incoming, outgoing) => {
    relay(incoming, outgoing, answer).catch((error: unknown) => {
      onerror(error);
      if (!outgoing.headersSent) outgoing.writeHead(500);
      outgoing.end();
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EADDRINUSE') throw error;
      throw new UsageError(`Port ${port} is in use. Give another with --port.`);
    },
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`;
}
