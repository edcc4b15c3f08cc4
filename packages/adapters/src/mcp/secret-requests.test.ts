import { createSecretStore } from '@fa-widget/core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../test/mcp-client.ts';
import { OpenAsks } from './open-asks.ts';
import { secretRequests } from './secret-requests.ts';

const ORIGIN = 'https://app.example';
const VALUE = 'made-up-key-123';
const ARGS = { name: 'API_KEY', reason: 'For </script> orders' };
const SAVED = 'Secret API_KEY saved and available as $API_KEY.';
const DECLINED = 'The user declined to provide API_KEY.';

describe.each(['2025', '2026'])('under the %s protocol', (protocol) => {
  async function setUp({ action = 'accept', elicitation = { url: {} } } = {}) {
    const secrets = createSecretStore({ backing: { save() {} } });
    const requests = secretRequests({
      url: `${ORIGIN}/secret`,
      user: ({ headers }) => headers.get('X-User'),
      secrets: () => secrets,
    });
    const { client, call } = await connect((server) => requests.addTo(server, 'ana'), {
      protocol,
      capabilities: { elicitation },
    });
    const asked = [];
    client.setRequestHandler(
      'elicitation/create',
      ({ params }) => (asked.push(params), { action }),
    );
    async function visit({ user = 'ana', origin = ORIGIN, body } = {}) {
      await vi.waitUntil(() => asked.length > 0);
      const headers = { 'X-User': user, Origin: origin, 'Content-Type': 'application/json' };
      const method = body ? 'POST' : 'GET';
      return requests.handle(
        new Request(asked.at(-1).url, { method, headers, body: JSON.stringify(body) }),
      );
    }
    const ask = async (options) => (await call('request_secret', ARGS, options)).text;
    return { secrets, asked, visit, ask };
  }
  const body = { name: 'API_KEY', value: VALUE };

  test('takes the value on its page, once, and never through the client', async () => {
    const { secrets, asked, visit, ask } = await setUp();
    const result = ask();
    const page = await visit();
    expect(page.headers.get('Content-Security-Policy')).toContain("frame-ancestors 'none'");
    expect(await page.text()).toContain('For \\u003c/script> orders');
    expect((await visit({ body })).status).toBe(200);
    expect(await result).toBe(SAVED);
    expect(secrets.get('API_KEY')).toBe(VALUE);
    expect(asked).toEqual([expect.objectContaining({ mode: 'url' })]);
    expect((await visit({ body: { ...body, value: 'another' } })).status).toBe(410);
    expect(secrets.get('API_KEY')).toBe(VALUE);
  });

  test('refuses anyone else, another origin and a bad answer, and stays open', async () => {
    const { secrets, visit, ask } = await setUp();
    const result = ask();
    expect((await visit({ user: '' })).status).toBe(401);
    expect((await visit({ user: 'ben' })).status).toBe(403);
    expect((await visit({ user: 'ben', body })).status).toBe(403);
    expect((await visit({ origin: 'https://other.example', body })).status).toBe(403);
    expect((await visit({ body: { ...body, value: ' ' } })).status).toBe(400);
    expect(secrets.names()).toEqual([]);
    await visit({ body: { declined: true } });
    expect(await result).toBe(DECLINED);
  });

  test.each(['decline', 'cancel'])('takes a %s in the client for a decline', async (action) => {
    const { visit, ask } = await setUp({ action });
    expect(await ask()).toBe(DECLINED);
    expect((await visit()).status).toBe(410);
  });

  test('asks a client with only forms for nothing', async () => {
    const { asked, ask } = await setUp({ elicitation: { form: {} } });
    expect(await ask()).toContain('This host cannot request secrets interactively');
    expect(asked).toEqual([]);
  });

  test('keeps the page open when the client gives up, and tells the next call', async () => {
    const { asked, visit, ask } = await setUp();
    const controller = new AbortController();
    const givenUp = ask({ signal: controller.signal }).catch(() => 'given up');
    await visit();
    controller.abort();
    expect(await givenUp).toBe('given up');
    await new Promise((resolve) => setTimeout(resolve));
    expect((await visit({ body })).status).toBe(200);
    expect(await ask()).toBe(SAVED);
    expect(asked).toHaveLength(1);
  });
});

test('closes a page after ten minutes, and does not call that a decline', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const asks = new OpenAsks();
  const { id } = asks.open('ana', 'API_KEY', 'Orders');
  const outcome = asks.take('ana', 'API_KEY', new AbortController().signal);
  vi.advanceTimersByTime(600_000);
  await expect(outcome).rejects.toThrow('was not answered within 10 minutes');
  expect(asks.byId(id)).toBeUndefined();
});

test('refuses a page that would carry the value unencrypted', () => {
  expect(() => secretRequests({ url: 'http://app.example/secret' })).toThrow('must be HTTPS');
});
