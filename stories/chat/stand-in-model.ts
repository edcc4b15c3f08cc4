import { http, HttpResponse } from 'msw';

export const STAND_IN = 'https://stand-in.paths.example/v1';

const jsSource = `jsr.view({}, () => ({ type: 'text', data: 'Written by the stand-in' }));`;

const call = (fields: object) => ({ tool_calls: [{ index: 0, ...fields }] });

function streamOf(deltas: object[], reason: string) {
  const choices = [{ role: 'assistant' }, ...deltas, {}].map((delta, index, all) => ({
    index: 0,
    delta,
    finish_reason: index === all.length - 1 ? reason : null,
  }));
  const events = choices.map((choice) => JSON.stringify({ id: 'reply', choices: [choice] }));
  return new HttpResponse([...events, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''), {
    headers: { 'content-type': 'text/event-stream' },
  });
}

/** An OpenAI-compatible server that answers each request with another tool call. */
export const restlessModel = (baseURL: string) =>
  http.post(`${baseURL}/chat/completions`, () => {
    const read = { name: 'read_widget', arguments: '{"widgetId":"none"}' };
    return streamOf([call({ id: 'call_0', type: 'function', function: read })], 'tool_calls');
  });

/** An OpenAI-compatible server that presents one widget. It quotes a wrong key, as real ones do. */
export function standInModel(key: string) {
  const bodies: string[] = [];
  const handler = http.post(`${STAND_IN}/chat/completions`, async ({ request }) => {
    const given = request.headers.get('authorization');
    if (given !== `Bearer ${key}`) {
      return HttpResponse.json({ error: { message: `Wrong key: ${given}` } }, { status: 401 });
    }
    const body = await request.text();
    bodies.push(body);
    const { messages } = JSON.parse(body) as { messages: { role: string }[] };
    if (messages.at(-1)?.role === 'tool') {
      return streamOf([{ content: 'There ' }, { content: 'it is.' }], 'stop');
    }
    const args = JSON.stringify({ title: 'Greeting', jsSource });
    const begun = { name: 'dynamic_message', arguments: args.slice(0, 30) };
    return streamOf(
      [
        call({ id: 'call_0', type: 'function', function: begun }),
        call({ function: { arguments: args.slice(30) } }),
      ],
      'tool_calls',
    );
  });
  return { handler, bodies };
}
