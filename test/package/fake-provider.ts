import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

function deltaOf(reply, turn) {
  if (typeof reply === 'string') return { delta: { content: reply }, finish_reason: 'stop' };
  const call = { name: reply.tool, arguments: JSON.stringify(reply.args) };
  const tool_calls = [{ index: 0, id: `call-${turn}`, type: 'function', function: call }];
  return { delta: { tool_calls }, finish_reason: 'tool_calls' };
}

/** An OpenAI-compatible endpoint that gives its replies in turn: a text, or `{tool, args}`. */
export async function fakeProvider(replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const turn = requests.length;
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    const chunk = JSON.stringify({ choices: [{ index: 0, ...deltaOf(replies[turn], turn) }] });
    response.setHeader('content-type', 'text/event-stream');
    response.end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests };
}
