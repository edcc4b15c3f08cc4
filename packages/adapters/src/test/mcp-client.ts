import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { onTestFinished } from 'vitest';

export const DRAWS_VIEWS = {
  extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } },
};

/** The official client, joined to a server that `setUp` has filled. */
export async function connect(setUp, { capabilities = DRAWS_VIEWS, protocol = '2025' } = {}) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const makeServer = () => {
    const server = new McpServer({ name: 'test', version: '1' });
    setUp(server);
    return server;
  };
  const served = serveStdio(makeServer, { transport: far });
  const versionNegotiation = protocol === '2025' ? undefined : { mode: { pin: '2026-07-28' } };
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation });
  await client.connect(near);
  onTestFinished(() => Promise.all([client.close(), served.close()]));
  async function call(name, args, options) {
    const {
      content,
      isError = false,
      _meta,
    } = await client.callTool({ name, arguments: args }, options);
    return { text: content[0].text, isError, widget: _meta?.['fa-widget/widget'] };
  }
  return { client, call };
}
