import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { isObject } from '@fa-widget/core';
import {
  DEFAULT_MAX_REQUEST_BODY_SIZE as MOST_BYTES,
  INVALID_REQUEST,
  type McpServer,
  PARSE_ERROR,
  parseJSONRPCMessage,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';

/** The error to send for a line that is no message. The official transport would send nothing. */
function faultOf(line: string) {
  const fault = (code: number, message: string, id: unknown = null) => ({
    jsonrpc: '2.0',
    id: typeof id === 'string' || typeof id === 'number' ? id : null,
    error: { code, message },
  });
  let message: unknown;
  try {
    message = JSON.parse(line);
  } catch {
    return fault(PARSE_ERROR, 'This line is not JSON.');
  }
  const id = isObject(message) ? message.id : null;
  if (Buffer.byteLength(line) > MOST_BYTES)
    return fault(INVALID_REQUEST, `A message may have at most ${MOST_BYTES} bytes.`, id);
  try {
    parseJSONRPCMessage(message);
    return undefined;
  } catch {
    return fault(INVALID_REQUEST, 'This is not a JSON-RPC 2.0 message.', id);
  }
}

/** Serves one client over stdin and stdout, until stdin ends. */
export function serveLines(makeServer: () => McpServer, onerror: (error: Error) => void): void {
  const messages = new PassThrough();
  serveStdio(makeServer, {
    transport: new StdioServerTransport(messages, process.stdout),
    onerror,
  });
  createInterface({ input: process.stdin, crlfDelay: Infinity })
    .on('line', (text) => {
      // Also takes off a byte order mark.
      const line = text.trim();
      if (!line) return;
      const fault = faultOf(line);
      if (fault) process.stdout.write(`${JSON.stringify(fault)}\n`);
      else messages.write(`${line}\n`);
    })
    .on('close', () => messages.end());
}
