import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** What a provider would refuse the request for. */
function faultOf(messages) {
  const ids = new Set();
  for (const [index, { role, content, tool_calls = [] }] of messages.entries()) {
    if (role === 'assistant' && !content && tool_calls.length === 0) return 'an empty message';
    for (const [place, { id, function: called }] of tool_calls.entries()) {
      if (!/^\{.*\}$/s.test(called.arguments ?? '')) return `${id} has no arguments`;
      if (ids.has(id)) return `${id} is used twice`;
      if (messages[index + 1 + place]?.role !== 'tool') return `${id} has no result`;
      ids.add(id);
    }
  }
  if (messages.at(-1).role === 'assistant') return 'it ends with an assistant message';
}

function* deltasOf({ text, tool, args, id = 'call_0', upTo }) {
  yield { role: 'assistant', content: text ?? '' };
  if (!tool) return;
  const call = { name: tool, arguments: '' };
  yield { tool_calls: [{ index: 0, id, type: 'function', function: call }] };
  const written = JSON.stringify(args).slice(0, upTo);
  if (written) yield { tool_calls: [{ index: 0, function: { arguments: written } }] };
}

/**
 * An OpenAI-compatible endpoint on loopback, as strict as a real one, which gives its replies in
 * turn. A reply is a text, `{status}` or `{text, tool, args, upTo, end}`. `upTo` cuts the arguments
 * short, and `end` is `stall`, `drop`, `error` or a finish reason. Every call is `call_0`.
 */
export async function standIn(replies) {
  const requests = [];
  const refused = [];
  const server = createServer(async (request, response) => {
    const body = await json(request);
    const fault = faultOf(body.messages);
    if (fault) refused.push(fault);
    else requests.push({ url: request.url, headers: request.headers, body });
    const given = fault ? { status: 400 } : (replies[requests.length - 1] ?? { status: 400 });
    const reply = typeof given === 'string' ? { text: given } : given;
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ error: { message: fault ?? 'The model is away.' } }));
    }
    const send = (data) =>
      new Promise((sent) => response.write(`data: ${JSON.stringify(data)}\n\n`, sent));
    const choose = (choice) => send({ id: 'reply', choices: [{ index: 0, ...choice }] });
    response.setHeader('content-type', 'text/event-stream');
    for (const delta of deltasOf(reply)) await choose({ delta });
    const { end = reply.tool ? 'tool_calls' : 'stop' } = reply;
    if (end === 'stall') return;
    if (end === 'drop') return void setTimeout(() => response.destroy(), 100);
    if (end === 'error') await send({ error: { message: 'Overloaded', type: 'server_error' } });
    else await choose({ delta: {}, finish_reason: end });
    response.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    if (refused.length > 0) throw new Error(`The provider refused: ${refused.join('; ')}`);
  });
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    /** The newest request's conversation, as `role: content` lines. */
    heard: () =>
      requests
        .at(-1)
        .body.messages.filter(({ role }) => role !== 'system')
        .map(({ role, content, tool_calls }) =>
          tool_calls ? `calls: ${tool_calls[0].function.name}` : `${role}: ${content}`,
        ),
  };
}
