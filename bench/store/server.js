// One server process of the store benchmark. The path names the user, in place of a sign-in.
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import pg from 'pg';
import { postgresStore, storeHandler } from '../../dist/server.js';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

const server = createServer(async (incoming, outgoing) => {
  const { method, headers, url } = incoming;
  const body = Readable.toWeb(incoming);
  const request = new Request(`http://127.0.0.1${url}`, { method, headers, body, duplex: 'half' });
  const response = await storeHandler(
    request,
    postgresStore({ database: pool, user: url.slice(1) }),
  );
  outgoing.writeHead(response.status, Object.fromEntries(response.headers));
  outgoing.end(await response.text());
});

server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
