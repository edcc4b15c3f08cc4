import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, inject, onTestFinished } from 'vitest';
import { findChromium } from '../../../scripts/find-chromium.ts';

const file = (path) => fileURLToPath(new URL(path, import.meta.url));
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/host.js"></script>';

let browser;
let site;

async function listen(respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => void server.close().closeAllConnections();
  return { server, close, origin: `http://127.0.0.1:${server.address().port}` };
}

async function servePage({ url }, response) {
  if (url === '/') return response.writeHead(200, { 'Content-Type': 'text/html' }).end(PAGE);
  const path = url === '/host.js' ? file('host.js') : join(inject('built'), 'dist/standalone', url);
  const script = await readFile(path).catch(() => undefined);
  response.writeHead(script ? 200 : 404, { 'Content-Type': 'text/javascript' }).end(script);
}

beforeAll(async () => {
  site = await listen(servePage);
  browser = await chromium.launch({
    executablePath: findChromium(),
    // A request that should not have been made is still seen, but cannot leave this machine.
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
});

afterAll(async () => {
  await browser?.close();
  site?.close();
});

/** Another origin, which notes each connection and request until the test ends. */
export async function startServer(respond = (_request, response) => response.end('{}')) {
  const heard = { connections: 0, requests: [] };
  const { server, origin, close } = await listen((request, response) => {
    heard.requests.push(request);
    response.setHeader('Access-Control-Allow-Origin', '*');
    respond(request, response);
  });
  server.on('connection', () => heard.connections++);
  onTestFinished(close);
  return Object.assign(heard, { origin, paths: () => heard.requests.map(({ url }) => url) });
}

/**
 * A page with the built elements and no Content Security Policy, so that nothing but the product
 * holds a widget back. `requests` lists all that it asked for besides the product's own files.
 */
export async function openPage() {
  const context = await browser.newContext({ viewport: { width: 1000, height: 900 } });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const requests = [];
  const errors = [];
  context.on('request', (request) => {
    const url = request.url();
    const isOwn = url.startsWith(site.origin) && /^\/([\w.-]+\.js)?$/.test(new URL(url).pathname);
    if (!isOwn && !/^(blob|data):/.test(url)) requests.push(url);
  });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(site.origin);
  return { page, requests, errors };
}
