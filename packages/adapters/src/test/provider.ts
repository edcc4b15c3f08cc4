import { ChatSession } from '@fa-widget/core';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll } from 'vitest';

export const ORIGIN = 'https://provider.test';
export const SECRET = 'sk-canary-0042';
export const WIDGET = { title: 'Poll', jsSource: 'jsr.render({})', initialState: { votes: 0 } };
export const KEY = { name: 'API_KEY', reason: 'To sign in.' };

export const server = setupServer();
// MSW 2 and 3 name this option differently, and the tests run on both.
beforeAll(() => server.listen({ onUnhandledRequest: 'error', onUnhandledFrame: 'error' }));
afterEach(() => server.resetHandlers());
afterAll(() => server.close());

/** Answers `path` with each reply in turn. Returns the list that the requests' bodies join. */
export function provide(path, replies) {
  const bodies = [];
  server.use(
    http.post(ORIGIN + path, async ({ request }) => {
      const reply = replies[bodies.push(await request.json()) - 1];
      return reply instanceof Response ? reply : HttpResponse.json(reply);
    }),
  );
  return bodies;
}

export function grantingSession(options?) {
  const session = new ChatSession(options);
  session.prompts.serve('secret', ({ name }) => ({ name, value: SECRET }));
  return session;
}

/** A Chat Completions message: a text, or calls given as `[id, name, arguments]`. */
function assistant(reply) {
  if (typeof reply === 'string') return { role: 'assistant', content: reply };
  const tool_calls = reply.map(([id, name, args], index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(args) },
  }));
  return { role: 'assistant', content: null, tool_calls };
}

const finish = (reply) => (typeof reply === 'string' ? 'stop' : 'tool_calls');

export const completion = (reply) => ({
  choices: [{ index: 0, message: assistant(reply), finish_reason: finish(reply) }],
});

export function streamed(reply) {
  const chunk = { choices: [{ index: 0, delta: assistant(reply), finish_reason: finish(reply) }] };
  return new Response(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`, {
    headers: { 'content-type': 'text/event-stream' },
  });
}

/** A stream of named events, as Anthropic's API and OpenAI's Responses API send. */
export const events = (all) =>
  new Response(
    all.map((each) => `event: ${each.type}\ndata: ${JSON.stringify(each)}\n\n`).join(''),
    {
      headers: { 'content-type': 'text/event-stream' },
    },
  );
