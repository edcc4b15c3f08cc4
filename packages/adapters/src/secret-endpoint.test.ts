import { createSecretStore } from '@fa-widget/core';
import { http, HttpResponse } from 'msw';
import { expect, test, vi } from 'vitest';
import { receiveSecret, secretEndpoint } from './secret-endpoint.ts';
import { grantingSession, KEY, ORIGIN, SECRET, server } from './test/provider.ts';

const ENDPOINT = `${ORIGIN}/secrets`;

async function grantThrough(handler) {
  server.use(http.all(ENDPOINT, ({ request }) => handler(request)));
  const secrets = createSecretStore({ backing: secretEndpoint(ENDPOINT) });
  const call = { id: 'a', name: 'request_secret', arguments: KEY };
  const [result] = await grantingSession({ secrets }).runToolCalls([call]);
  return { result, secrets };
}

test('a server that keeps secrets in memory reports this session only, and can revoke', async () => {
  const onServer = createSecretStore();
  const { result, secrets } = await grantThrough((request) => receiveSecret(request, onServer));
  expect(result.text).toContain('for this session only');
  expect(onServer.env()).toEqual({ API_KEY: SECRET });

  await secrets.delete('API_KEY');
  expect(onServer.env()).toEqual({});
});

test('a secret that did not reach the server is not reported as available', async () => {
  const { result, secrets } = await grantThrough(() => new Response(SECRET, { status: 503 }));
  expect(result.isError).toBe(true);
  expect(result.text).toContain(
    'API_KEY could not be stored: the secret endpoint answered HTTP 503',
  );
  expect(secrets.names()).toEqual([]);
});

test('an endpoint that answers with a page is named as the fault', async () => {
  const { result } = await grantThrough(() => HttpResponse.html('<p>Sign in</p>'));
  expect(result.text).toContain('the secret endpoint did not answer with JSON');
});

test('a redirect is not followed', async () => {
  const elsewhere = vi.fn(() => HttpResponse.json({}));
  server.use(http.post(`${ORIGIN}/elsewhere`, elsewhere));
  const { result } = await grantThrough(() => HttpResponse.redirect(`${ORIGIN}/elsewhere`, 307));
  expect(result.isError).toBe(true);
  expect(elsewhere).not.toHaveBeenCalled();
});

test.each([
  [405, { method: 'PUT' }],
  [415, { headers: { 'content-type': 'text/plain' } }],
  [413, { body: JSON.stringify({ name: 'A', value: 'x'.repeat(70_000) }) }],
  [400, { body: `{"name":"A","value":${SECRET}` }],
  [400, { body: JSON.stringify({ name: SECRET, value: 'A' }) }],
  [400, { body: JSON.stringify({ name: 'A', value: '' }) }],
])('a bad request gets %i, stores nothing and is not echoed', async (status, init) => {
  const secrets = createSecretStore();
  const request = new Request(ENDPOINT, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'A', value: SECRET }),
    ...init,
  });
  const response = await receiveSecret(request, secrets);
  expect(response.status).toBe(status);
  expect(await response.text()).not.toContain(SECRET);
  expect(secrets.names()).toEqual([]);
});

test('a message is masked by the server, passes an endpoint that cannot, and waits for a failed one', async () => {
  const saved = createSecretStore({ initial: { API_KEY: 'hunter22' } });
  const answers = [
    (request) => receiveSecret(request, saved),
    () => new Response(null, { status: 400 }),
    () => new Response(null, { status: 503 }),
  ];
  server.use(http.post('https://app.test/mask', ({ request }) => answers.shift()(request)));
  const { redact } = secretEndpoint('https://app.test/mask');
  const long = 'x'.repeat(100_000);
  expect(await redact(`${long} hunter22`)).toBe(`${long} ***`);
  expect(await redact('Hello')).toBe('Hello');
  await expect(redact('Hello')).rejects.toThrow('HTTP 503');
});

test('a reloaded page learns the saved names, and none from an endpoint that fails', async () => {
  const saved = createSecretStore({ initial: { API_KEY: SECRET } });
  const answers = [(request) => receiveSecret(request, saved), () => HttpResponse.error()];
  server.use(http.post(ENDPOINT, ({ request }) => answers.shift()(request)));
  const secrets = createSecretStore({ backing: secretEndpoint(ENDPOINT) });
  expect([await secrets.namesElsewhere(), secrets.env()]).toEqual([['API_KEY'], {}]);
  expect(await secrets.namesElsewhere()).toEqual([]);
});
