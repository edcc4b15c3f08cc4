import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { cp } from 'node:fs/promises';
import { get } from 'node:http';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { useBrowser } from './browser.ts';
import { ROOT, run } from './commands.ts';
import { fakeProvider } from './fake-provider.ts';
import { startNext } from './next-server.ts';

const SECRET = 'bk-live-7f3a9c41e2';
const LOCAL_FILES = ['node_modules', '.next', '.env.local'];
const app = join(inject('scratch'), 'chat');
const open = useBrowser();

beforeAll(async () => {
  const filter = (path) => !LOCAL_FILES.includes(basename(path));
  await cp(join(ROOT, 'examples/chat'), app, { recursive: true, filter });
  await run(app, 'npm', 'pkg', 'set', `dependencies.fa-widget-sdk=file:${inject('tarball')}`);
  await run(app, 'npm', 'install');
  await run(app, 'npm', 'run', 'build');
});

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
  await shows(page, '[widget Lunch] chosen {"place":"Taco truck","minutes":6}');
  await shows(page, 'Taco truck it is. Leave 6 minutes early to get there on time.');
  await idle(page);
}

describe('The chat example, on its scripted model,', () => {
  let server;
  beforeAll(async () => void (server = await startNext(app, 'start')));
  afterAll(() => server?.stop());

  test("reacts to a widget's event, backs its jsr.fa.llm, and restores both on a reload", async () => {
    const page = await open(server.url);
    await chooseLunch(page);
    await press(page, 'Invite the team');
    await shows(page, 'it is Taco truck at 12:30!');

    const posts = recordPosts(page);
    await page.reload();
    await shows(page, 'Taco truck it is.');
    await shows(page, 'it is Taco truck at 12:30!');
    // An event that was sent again would come before this message, or with it.
    await say(page, 'Hello');
    await shows(page, 'I follow a script.');
    expect(posts).toHaveLength(1);
    expect(posts[0][1].match(/\[widget Lunch\] chosen/g)).toHaveLength(1);

    await press(page, 'New chat');
    await shows(page, 'Answers that you can touch');
    expect(await page.locator('fa-widget').count()).toBe(0);
  });

  test('repairs a widget that fails its trial boot', async () => {
    const page = await open(server.url);
    await say(page, 'Split the bill');
    await shows(page, /jsSource failed to load at line \d+/);
    await press(page, 'Settle up');
    await shows(page, 'Noted: 4 of you pay €23.65 each.');
    expect(await page.locator('fa-widget').count()).toBe(1);
  });

  test('sends a secret to its endpoint alone, uses it and masks its echo', async () => {
    const page = await open(server.url);
    const posts = recordPosts(page);
    await press(page, 'Book a table');
    await grant(page, SECRET);
    await shows(page, 'all I saw was “Authorization: Bearer ***”');
    await idle(page);

    const signature = createHmac('sha256', SECRET)
      .update('A table for four at 12:30')
      .digest('hex');
    await shows(page, `X-Signature: ${signature.slice(0, 16)}`);
    const carriers = posts.filter(([, body]) => body.includes(SECRET)).map(([path]) => path);
    expect(carriers).toEqual(['/api/secrets']);
    const saved = await page.evaluate(() => JSON.stringify(localStorage));
    expect(saved).toContain('Bearer ***');
    expect(saved + (await page.content()) + server.output()).not.toContain(SECRET);
  });

  test('goes on when the secret is declined', async () => {
    const page = await open(server.url);
    await press(page, 'Book a table');
    await press(page, 'Not now');
    await expect.poll(() => page.getByRole('log').textContent()).toContain('Without a key');
  });

  test('listens on loopback, and refuses other origins and host names', async () => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    async function status(path, headers) {
      const [response] = await once(get(server.url + path, { headers }), 'response');
      return response.resume().statusCode;
    }
    for (const path of ['/', '/api/chat', '/api/llm', '/api/secrets']) {
      expect(await status(path, { origin: server.url }), path).toBe(path === '/' ? 200 : 405);
      for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
        expect(await status(path, { origin }), `${path} from ${origin}`).toBe(403);
      }
      expect(await status(path, { host: 'other.example' }), path).toBe(403);
    }
  });

  test.for(['chat', 'llm', 'secrets'])('answers a bad body at /api/%s with 400', async (route) => {
    const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{' };
    expect((await fetch(`${server.url}/api/${route}`, request)).status).toBe(400);
  });
});

test('The chat example runs on an OpenAI-compatible endpoint, which never gets the secret', async () => {
  const jsSource = `jsr.fa.llm('Name a river.').then((data) => jsr.render({ type: 'text', data }));`;
  const provider = await fakeProvider([
    { tool: 'request_secret', args: { name: 'BOOKING_KEY', reason: 'To book.' } },
    { tool: 'sign_booking', args: { secretName: 'BOOKING_KEY', booking: 'Two at noon' } },
    { tool: 'dynamic_message', args: { title: 'River', jsSource } },
    // The chat and the widget now ask at once, in either order.
    'The Danube.',
    'The Danube.',
  ]);
  const env = { LLM_BASE_URL: provider.url, LLM_API_KEY: 'provider-key', LLM_MODEL: 'large' };
  const server = await startNext(app, 'start', env);
  onTestFinished(server.stop);

  const page = await open(server.url);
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
  expect(tools).toEqual(['dynamic_message', 'request_secret', 'sign_booking']);
  expect(requests[2].body.messages.at(-1).content).toContain('Bearer ***');
  expect(JSON.stringify(requests)).not.toContain(SECRET);
});

// React reports a hydration mismatch in attributes, and runs Strict Mode, only in development.
test('The chat example gives no warning in development', { timeout: 240_000 }, async () => {
  const server = await startNext(app, 'dev');
  onTestFinished(server.stop);
  const page = await open(server.url);
  page.setDefaultTimeout(90_000);
  await chooseLunch(page);
  await page.reload();
  await shows(page, 'You chose: Taco truck');
  expect(await page.getByText('[widget Lunch] chosen').count()).toBe(1);
});
