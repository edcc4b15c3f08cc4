import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cp } from 'node:fs/promises';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { standIn } from '../../packages/adapters/src/test/stand-in.ts';
import { useBrowser } from './browser.ts';
import { ROOT, run } from './commands.ts';
import { startNext } from './next-server.ts';

const SECRET = 'bk-live-7f3a9c41e2';
const LOCAL_FILES = ['node_modules', '.next', '.env.local', '.data'];
const app = join(inject('scratch'), 'chat');
const open = useBrowser();

beforeAll(async () => {
  const filter = (path) => !LOCAL_FILES.includes(basename(path));
  await cp(join(ROOT, 'examples/chat'), app, { recursive: true, filter });
  await run(app, 'npm', 'pkg', 'set', `dependencies.fa-widget-sdk=file:${inject('tarball')}`);
  await run(app, 'npm', 'install');
  await run(app, 'npm', 'run', 'build');
});

const start = (env) => startNext(app, 'start', env);
const newChat = (server) => `${server.url}/?chat=${randomUUID()}`;

/** The example on a stand-in for a provider, with data of its own. */
async function startOn(replies) {
  const provider = await standIn(replies);
  const model = { LLM_BASE_URL: provider.url, LLM_API_KEY: 'provider-key', LLM_MODEL: 'large' };
  const env = { ...model, DATA_DIR: `.data/${randomUUID()}` };
  const running = { provider, server: await start(env) };
  running.restart = async () => {
    await running.server.stop();
    running.server = await start(env);
  };
  onTestFinished(() => running.server.stop());
  return running;
}

const press = (page, name) => page.getByRole('button', { name }).click();
const shows = (page, text) => page.getByText(text).first().waitFor();
const idle = (page) => page.locator('[role=log][aria-busy=false]').waitFor();

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
}

async function grant(page, value) {
  await page.getByLabel('Key value').fill(value);
  await press(page, 'Save');
}

/** The page's POST requests from now on, as `[path, body]`. */
function recordPosts(page) {
  const posts = [];
  page.on('request', (request) => {
    if (request.method() === 'POST')
      posts.push([new URL(request.url()).pathname, request.postData()]);
  });
  return posts;
}

async function chooseLunch(page) {
  await press(page, 'Where shall we have lunch?');
  await press(page, /Taco truck/);
  await shows(page, 'Sent from Lunch');
  await shows(page, 'Taco truck it is. Leave 6 minutes early to get there on time.');
  await idle(page);
}

describe('The chat example, on its scripted model,', () => {
  let server;
  beforeAll(async () => void (server = await start()));
  afterAll(() => server?.stop());

  test("reacts to a widget's event, backs its jsr.fa.llm, and restores both on a reload", async () => {
    const page = await open(newChat(server));
    await chooseLunch(page);
    await press(page, 'Invite the team');
    await shows(page, 'it is Taco truck at 12:30!');
    await shows(await open(page.url()), 'it is Taco truck at 12:30!');

    const posts = recordPosts(page);
    await page.reload();
    await shows(page, 'Taco truck it is.');
    await shows(page, 'it is Taco truck at 12:30!');
    // An event that was sent again would come before this message, or with it.
    await say(page, 'Hello');
    await shows(page, 'I follow a script.');
    const toModel = posts.filter(([path]) => path === '/api/chat');
    expect(toModel).toHaveLength(1);
    expect(toModel[0][1].match(/\[widget Lunch\] chosen/g)).toHaveLength(1);

    await press(page, 'New chat');
    await shows(page, 'Answers that you can touch');
    expect(await page.locator('fa-widget').count()).toBe(0);
  });

  test('repairs a widget that fails its review', async () => {
    const page = await open(newChat(server));
    await say(page, 'Split the bill');
    await page.getByText('Making a widget: did not work').click();
    await shows(page, /jsSource failed to load at line \d+/);
    await press(page, 'Settle up');
    await shows(page, 'Noted: 4 of you pay €23.65 each.');
    expect(await page.locator('fa-widget').count()).toBe(1);
  });

  test('sends a secret to its endpoint alone, uses it and masks its echo', async () => {
    const page = await open(newChat(server));
    const posts = recordPosts(page);
    await press(page, 'Book a table');
    await grant(page, SECRET);
    await shows(page, 'all I saw was “Authorization: Bearer ***”');
    await idle(page);

    const signature = createHmac('sha256', SECRET)
      .update('A table for four at 12:30')
      .digest('hex');
    await page.getByText('Signing the booking: done').click();
    await shows(page, `X-Signature: ${signature.slice(0, 16)}`);
    const carriers = posts.filter(([, body]) => body.includes(SECRET)).map(([path]) => path);
    expect(carriers).toEqual(['/api/secrets']);
    expect(posts.filter(([path]) => path === '/api/store').join()).toContain('Bearer ***');
    expect((await page.content()) + server.output()).not.toContain(SECRET);
  });

  test('opens the prompt again after a reload, and goes on when it is declined', async () => {
    const page = await open(newChat(server));
    const saved = page.waitForResponse((answer) =>
      answer.request().postData()?.includes('input-available'),
    );
    await press(page, 'Book a table');
    await saved;
    await page.reload();
    await press(page, 'Not now');
    await shows(page, 'Without a key');
  });

  test('sends one event for a tap in one of two tabs, with a full localStorage', async () => {
    const first = await open(newChat(server));
    await first.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(String(key), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    const second = await open(first.url());
    const posts = [first, second].map(recordPosts);
    await chooseLunch(first);
    await shows(second, 'You chose: Taco truck');
    await shows(second, 'Taco truck it is.');
    await say(second, 'Hello');
    await shows(first, 'I follow a script.');
    const toModel = posts.map((each) => each.filter(([path]) => path === '/api/chat').length);
    expect(toModel).toEqual([3, 1]);

    await press(first, 'New chat');
    await shows(second, 'Answers that you can touch');
  });

  test('draws without the server, says what is unsaved, and sends it later', async () => {
    const page = await open(newChat(server), { expected: /ERR_FAILED/ });
    await press(page, 'Where shall we have lunch?');
    await shows(page, 'Over to you.');
    await page.route('**/api/store', (route) => route.abort());
    await press(page, /Ramen bar/);
    await shows(page, 'You chose: Ramen bar');
    await shows(page, 'The latest changes are not saved yet');
    await page.unroute('**/api/store');
    await page.getByRole('log').getByText('not saved yet').waitFor({ state: 'detached' });
    const other = await open(page.url());
    await shows(other, 'You chose: Ramen bar');
    await shows(other, 'Ramen bar it is.');
    expect(await other.getByText('Sent from Lunch').count()).toBe(1);
  });

  test('sends what was unsaved at a reload, once the server is back', async () => {
    const page = await open(newChat(server), { expected: /ERR_FAILED/ });
    await press(page, 'Where shall we have lunch?');
    await shows(page, 'Over to you.');
    await page.route('**/api/store', (route) => route.abort());
    await press(page, /Ramen bar/);
    await shows(page, 'Ramen bar it is.');
    await idle(page);
    await page.reload();
    await page.unroute('**/api/store');
    await shows(page, 'You chose: Ramen bar');
    await shows(page, 'Ramen bar it is.');
    expect(await page.getByText('Sent from Lunch').count()).toBe(1);
  });

  test('listens on loopback, and refuses other origins and host names', async () => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    async function status(path, headers) {
      const [response] = await once(get(server.url + path, { headers }), 'response');
      return response.resume().statusCode;
    }
    for (const path of ['/', '/api/chat', '/api/llm', '/api/secrets', '/api/store']) {
      expect(await status(path, { origin: server.url }), path).toBe(path === '/' ? 200 : 405);
      for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
        expect(await status(path, { origin }), `${path} from ${origin}`).toBe(403);
      }
      expect(await status(path, { host: 'other.example' }), path).toBe(403);
    }
  });

  test.for(['chat', 'llm', 'secrets', 'store'])(
    'answers a bad body at /api/%s with 400',
    async (route) => {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{',
      };
      expect((await fetch(`${server.url}/api/${route}`, request)).status).toBe(400);
    },
  );
});

test('The chat example runs on an OpenAI-compatible endpoint, which never gets the secret', async () => {
  const jsSource = `jsr.fa.llm('Name a river.').then((data) => jsr.render({ type: 'text', data }));`;
  const { provider, server } = await startOn([
    { tool: 'request_secret', args: { name: 'BOOKING_KEY', reason: 'To book.' } },
    { tool: 'sign_booking', args: { secretName: 'BOOKING_KEY', booking: 'Two at noon' } },
    { tool: 'dynamic_message', args: { title: 'River', jsSource } },
    // The chat and the widget now ask at once, in either order.
    'The Danube.',
    'The Danube.',
  ]);

  const page = await open(newChat(server));
  await say(page, 'Book, please');
  await grant(page, SECRET);
  await shows(page.locator('fa-widget'), 'The Danube.');
  await idle(page);

  const { requests } = provider;
  expect(requests).toHaveLength(5);
  for (const request of requests) {
    expect(request).toMatchObject({
      url: '/v1/chat/completions',
      headers: { authorization: 'Bearer provider-key' },
      body: { model: 'large' },
    });
  }
  const tools = requests[0].body.tools.map((tool) => tool.function.name);
  expect(tools).toEqual([
    'dynamic_message',
    'request_secret',
    'read_widget',
    'update_widget',
    'sign_booking',
  ]);
  expect(requests[0].body.messages[0].content).toContain('jsr.view');
  expect(requests[2].body.messages.at(-1).content).toContain('Bearer ***');
  expect(JSON.stringify(requests)).not.toContain(SECRET);
});

test('The chat example goes on in two tabs while the model stalls, errs and cuts off', async () => {
  const jsSource = `jsr.view({}, () => ({ type: 'text', data: 'The Danube' }));`;
  const river = { tool: 'dynamic_message', args: { title: 'River', jsSource } };
  const { provider, server } = await startOn([
    { ...river, upTo: 30, end: 'stall' },
    { text: 'Half a', end: 'error' },
    { text: 'Nearly a', end: 'length' },
    { ...river, upTo: 0, end: 'drop' },
    river,
    'There it is.',
  ]);
  const first = await open(newChat(server));
  const second = await open(first.url(), { expected: /ERR_INCOMPLETE_CHUNKED_ENCODING/ });
  await say(first, 'A river, please');
  await shows(first.locator('fa-widget'), 'River');
  await press(first, 'Stop');
  await shows(first, 'Stopped.');
  await shows(second, 'Making a widget: did not work');

  await say(second, 'Once more');
  await shows(second, 'Overloaded');
  await press(second, 'Try again');
  await shows(second, 'The reply was cut off.');
  await press(second, 'Try again');
  await second.getByRole('log').getByRole('alert').waitFor();
  await press(second, 'Try again');
  for (const page of [first, second]) {
    await shows(page, 'The Danube');
    await shows(page, 'There it is.');
    expect(await page.locator('fa-widget').count()).toBe(1);
    expect(await page.getByText(/Half a|Nearly a|Try again/).count()).toBe(0);
  }
  expect(provider.requests).toHaveLength(6);
});

test('The chat example keeps its chat and masks a saved secret after a restart', async () => {
  const ask = { tool: 'request_secret', args: { name: 'BOOKING_KEY', reason: 'To book.' } };
  const example = await startOn([ask, 'Thank you.', '**Noted.**', ask]);
  const before = await open(example.server.url);
  const saved = before.waitForResponse((answer) =>
    answer.request().postData()?.includes('Thank you.'),
  );
  await say(before, 'Book, please');
  await grant(before, SECRET);
  await saved;
  await before.close();
  await example.restart();

  const page = await open(example.server.url);
  const posts = recordPosts(page);
  await shows(page, 'Thank you.');
  await say(page, `It was ${SECRET}`);
  await shows(page, 'Noted.');
  await shows(page, 'It was ***');
  expect(posts.filter(([, body]) => body.includes(SECRET)).map(([path]) => path)).toEqual([
    '/api/secrets',
  ]);
  expect(example.provider.heard().at(-1)).toBe('user: It was ***');
  expect(await page.locator('strong').textContent()).toBe('Noted.');

  await say(page, 'Use another key');
  await shows(page, 'BOOKING_KEY is already saved.');
});

// React reports a hydration mismatch in attributes, and runs Strict Mode, only in development.
test('The chat example gives no warning in development', { timeout: 240_000 }, async () => {
  const server = await startNext(app, 'dev', { DATA_DIR: '.data/dev' });
  onTestFinished(server.stop);
  const page = await open(newChat(server));
  page.setDefaultTimeout(90_000);
  await chooseLunch(page);
  await page.reload();
  await shows(page, 'You chose: Taco truck');
  expect(await page.getByText('Sent from Lunch').count()).toBe(1);
});
