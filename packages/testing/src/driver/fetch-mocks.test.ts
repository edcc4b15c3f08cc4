import { http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { bootWidget, mswHandler } from '../index.ts';

const server = setupServer();
// MSW 2 and 3 name this option differently, and the tests run on both.
beforeAll(() => server.listen({ onUnhandledRequest: 'error', onUnhandledFrame: 'error' }));
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

const URL = 'https://weather.example/now?city=São Paulo';

/** A widget whose `fetchJson` is a real `fetch`, and which shows each answer. */
async function bootFetcher() {
  const widget = await bootWidget(
    `const show = (data) => jsr.render({ type: 'text', data });
    jsr.onEvent((url) => jsr.fetchJson(url).then(JSON.stringify, (error) => error.message).then(show));
    show('ready');`,
    { allow: ['network'] },
    { network: true },
  );
  onTestFinished(() => widget.dispose());
  return async (url) => {
    await widget.send(url);
    return widget.texts[0];
  };
}

test('a mocked URL is answered in turn, and a rejection is a network error', async () => {
  server.use(
    mswHandler(http, { [URL]: { $sequence: [{ $reject: 'down' }, { $delay: 5, $resolve: 21 }] } }),
  );
  const fetched = await bootFetcher();
  expect(await fetched(URL)).toContain('fetchJson failed for weather.example');
  expect(await fetched(URL)).toBe('21');
});

test('another URL goes on to the next handler', async () => {
  server.use(
    mswHandler(http, { [URL]: 21 }),
    http.get('https://weather.example/now', () => Response.json('next')),
  );
  const fetched = await bootFetcher();
  expect(await fetched('https://weather.example/now?city=Oslo')).toBe('"next"');
});
