import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { refusalOf, start, valueOf } from '../test/start.ts';

const requests = [];

function answer(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://server');
  const { method, headers } = request;
  requests.push(`${headers.host}${pathname}`);
  response.statusCode = Number(searchParams.get('status') ?? 200);
  if (pathname === '/go') response.setHeader('Location', searchParams.get('to') ?? request.url);
  if (pathname === '/hang') return response.write('[');
  if (pathname === '/drop') return request.socket.destroy();
  response.end(searchParams.get('body') ?? JSON.stringify({ method, headers }));
}

const servers = [createServer(answer), createServer(answer)];
let here, there;

beforeAll(async () => {
  await Promise.all(servers.map((server) => once(server.listen(0, '127.0.0.1'), 'listening')));
  [here, there] = servers.map((server) => `127.0.0.1:${server.address().port}`);
});
beforeEach(() => void requests.splice(0));
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

const online = (options) => start({ permissions: ['network'], ...options });
const get = (path, options = {}) =>
  `jsr.fetchJson('http://${here}${path}', ${JSON.stringify(options)})`;
const failed = (cause) => ['fetch-failed', `fetchJson failed for ${here}: ${cause}`];

test('sends nothing without the network flag', async () => {
  expect(await refusalOf(await start(), get('/'))).toEqual([
    'permission-off',
    'network permission is disabled for "Demo" (enable it in the app permissions)',
  ]);
  expect(requests).toEqual([]);
});

test('sends GET or POST, with the given headers but no cookie', async () => {
  const widget = await online();
  const { method, headers } = await valueOf(
    widget,
    get('/', { method: 'put', headers: { 'X-Page': 2, cookie: 'a=1' } }),
  );
  expect([method, headers.accept, headers['x-page'], headers.cookie]).toEqual([
    'GET',
    'application/json',
    '2',
    undefined,
  ]);
  expect(
    await valueOf(widget, get('/', { method: 'post', headers: { accept: 'text/json' } })),
  ).toMatchObject({
    method: 'POST',
    headers: { accept: 'text/json' },
  });
});

test.each([
  ['status=404&body=[1]', [1]],
  ['body={"__error":"kept"}', { __error: 'kept' }],
  ['body=%EF%BB%BF"é"', 'é'],
  ['body=null', null],
])('resolves the body of ?%s', async (query, body) => {
  expect(await valueOf(await online(), get(`/?${query}`))).toEqual(body);
});

test.each([
  ['/?status=502&body=<html>', {}, 'the body is not JSON (HTTP 502)'],
  ['/?status=204', {}, 'the body is empty (HTTP 204)'],
  ['/?body=[1,2,3]', { fetchBytes: 6 }, 'the body is larger than 6 bytes (limit: fetchBytes)'],
  ['/hang', { fetchMs: 100 }, 'no answer within 0.1 s (limit: fetchMs)'],
  ['/drop', {}, 'fetch failed (other side closed)'],
])('rejects %s', async (path, limits, cause) => {
  expect(await refusalOf(await online({ limits }), get(path))).toEqual(failed(cause));
});

test.each(['/relative', 'data:application/json,1', 'example.com'])(
  'refuses the URL %s',
  async (url) => {
    expect(await refusalOf(await online(), `jsr.fetchJson('${url}')`)).toEqual([
      'bridge-bad-argument',
      `url must start with http:// or https:// (got "${url}")`,
    ]);
  },
);

test('names a bad header without its value', async () => {
  expect(await refusalOf(await online(), get('/', { headers: { Token: 'a\nb' } }))).toEqual([
    'bridge-bad-argument',
    'the header "Token" holds a character that HTTP does not allow',
  ]);
});

test('a redirect does not get round the URL policy', async () => {
  const redirect = get(`/go?status=302&to=http://${there}/`);
  const blocked = ['fetch-blocked', `this page does not let widgets fetch from ${there}`];
  const widget = await online({ allowUrl: ({ host }) => host === here });
  expect(await refusalOf(widget, `jsr.fetchJson('http://${there}/')`)).toEqual(blocked);
  expect(await refusalOf(widget, redirect)).toEqual(blocked);
  expect(requests).toEqual([`${here}/go`]);
  widget.configure({ allowUrl: undefined });
  expect((await valueOf(widget, redirect)).headers.host).toBe(there);
});

test('under a policy, redirects behave as those of fetch do', async () => {
  const widget = await online({ allowUrl: () => true });
  const options = { method: 'POST', headers: { Authorization: 'Bearer x' } };
  const arrive = async (query) => {
    const { method, headers } = await valueOf(widget, get(`/go?${query}`, options));
    return [method, headers.authorization];
  };
  expect(await arrive('status=307&to=/')).toEqual(['POST', 'Bearer x']);
  expect(await arrive(`status=303&to=http://${there}/`)).toEqual(['GET', undefined]);
  expect(await refusalOf(widget, get('/go?status=302'))).toEqual(failed('more than 20 redirects'));
  expect((await refusalOf(widget, get('/go?status=302&to=data:,1')))[0]).toBe('fetch-blocked');
});

test('under a policy, nodes load only what allowResource grants', async () => {
  const allowUrl = ({ host }) => host === here;
  const widget = await online({ allowUrl, allowResource: (url) => url.endsWith('logo.png') });
  const allowed = () =>
    [`http://${here}/a.png`, `http://${there}/a.png`, `http://${there}/logo.png`].map(
      widget.resources.allow,
    );
  expect(allowed()).toEqual([false, false, true]);
  widget.configure({ allowUrl: undefined });
  expect(allowed()).toEqual([true, true, true]);
  widget.setPermissions([]);
  expect(allowed()).toEqual([false, false, true]);
});
