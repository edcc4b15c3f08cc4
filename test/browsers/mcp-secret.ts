import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport, McpServer } from '@modelcontextprotocol/server';
import { onTestFinished } from 'vitest';

/** Calls `request_secret` on a server made from the build, and resolves once it has given its link. */
export async function askForSecret(dist: string) {
  const { createSecretStore } = await import(join(dist, 'index.js'));
  const { secretRequests } = await import(join(dist, 'mcp.js'));
  const site = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = method === 'POST' ? await text(incoming) : undefined;
    const response = await requests.handle(new Request(origin + url, { method, headers, body }));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(await response.text());
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;
  const secrets = createSecretStore();
  const requests = secretRequests({ url: origin, user: () => 'ana', secrets: () => secrets });

  const server = new McpServer({ name: 'shop', version: '1' });
  requests.addTo(server, 'ana');
  const capabilities = { elicitation: { url: {} } };
  const client = new Client({ name: 'chat', version: '1' }, { capabilities });
  const link = new Promise((resolve) =>
    client.setRequestHandler('elicitation/create', ({ params }) => {
      resolve(params.url);
      return { action: 'accept' };
    }),
  );
  const ends = InMemoryTransport.createLinkedPair();
  const traffic = [];
  for (const end of ends) {
    const send = end.send.bind(end);
    end.send = (message, options) => (
      traffic.push(JSON.stringify(message)),
      send(message, options)
    );
  }
  await Promise.all([server.connect(ends[0]), client.connect(ends[1])]);
  onTestFinished(async () => {
    site.close().closeAllConnections();
    await client.close();
  });

  const call = {
    name: 'request_secret',
    arguments: { name: 'API_KEY', reason: 'To read orders.' },
  };
  const told = client.callTool(call).then(({ content }) => content[0].text);
  return { url: await link, told, secrets, traffic };
}
