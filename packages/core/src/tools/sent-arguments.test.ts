import { expect, test, vi } from 'vitest';
import { ChatSession, dynamicMessageTool, requestSecretTool, runToolCalls } from '../index.ts';
import { present, SECRET, WIDGET } from '../test/calls.ts';

const CODE = 'const a = `x`;\njsr.render({})';

async function send(args) {
  const callback = vi.fn(() => 'dm-1');
  const call = {
    ...present(),
    arguments: typeof args === 'string' ? args : { ...WIDGET, ...args },
  };
  const [{ text }] = await runToolCalls([call], { tools: [dynamicMessageTool({ callback })] });
  return { text, request: callback.mock.calls[0]?.[0] };
}

test.each([
  `\`\`\`js\n${CODE}\n\`\`\``,
  `\n\`\`\`\`JavaScript \r\n${CODE}\r\n\`\`\`\`\n`,
  `<script type="module">\n${CODE}\n</SCRIPT>`,
  `\`\`\`html\n<script>${CODE}</script>\n\`\`\``,
])('what is round a source is taken off (%#)', async (jsSource) => {
  expect((await send({ jsSource })).request.jsSource).toBe(CODE);
});

test.each([
  "jsr.render({type: 'markdown', data: '```js\\nx\\n```'})",
  'const lines = text.split(/\\n/); // by \\n',
  'const tag = "<script>";\n',
])('a sound source is left as it is (%#)', async (jsSource) => {
  expect((await send({ jsSource })).request.jsSource).toBe(jsSource);
});

test.each([
  [`\`\`\`js\n${CODE}`, 'opens a code fence'],
  [`<script>${CODE}`, 'opens a <script> tag'],
  ['<!DOCTYPE html><p>Hi', 'is HTML'],
  ['let a = 1;\\njsr.render({})', 'escaped twice'],
  ['// A poll\\njsr.render({})', 'escaped twice'],
])('%j is refused with its cause', async (jsSource, cause) => {
  expect(await send({ jsSource })).toEqual({ text: expect.stringContaining(cause) });
});

test('line breaks escaped twice are named when the source then fails to load', async () => {
  const session = new ChatSession({ trialBoot: async () => ({ message: 'SyntaxError' }) });
  const [{ text }] = await session.runToolCalls([present({ jsSource: "f('a');\\ng()" })]);
  expect(text).toContain('escaped twice');
});

test('state, and the arguments themselves, may be JSON text', async () => {
  const twice = JSON.stringify(JSON.stringify({ ...WIDGET, initialState: '{"a":1}' }));
  expect((await send(twice)).request.initialState).toEqual({ a: 1 });
});

test('arguments that are cut off anywhere run nothing, and none of them is echoed', async () => {
  const whole = JSON.stringify({ ...WIDGET, initialState: { a: [true, SECRET, '}é\n'] } });
  for (let length = 1; length < whole.length; length++) {
    const { text, request } = await send(whole.slice(0, length));
    expect(request).toBeUndefined();
    expect(text).toMatch(new RegExp(`are cut off[^]*\n<${length} characters>$`));
  }
  expect((await send('{"title": "a "b" c"}')).text).not.toContain('cut off');
});

test.each([
  { title: null, jsSource: 'x'.repeat(60_000) },
  { jsSource: Array(9_000).fill('line') },
  `{"jsSource": "${'x'.repeat(60_000)}" oops}`,
])('an error never echoes a whole source (%#)', async (args) => {
  const { text } = await send(args);
  expect(text).toMatch(/<\d+ characters>/);
  expect(text.length).toBeLessThan(400);
});

test('half a character in a title does not reach the model', async () => {
  const { text, request } = await send({ title: 'Poll \ud83d 😀' });
  expect([request.title, text.isWellFormed()]).toEqual(['Poll \ufffd 😀', true]);
});

test.each(['fa', 'web'])('each description for %s has at most 1,024 characters', (target) => {
  const { tools } = new ChatSession({ target, editing: true, shell: true });
  expect(tools.filter(({ description }) => description.length > 1024)).toEqual([]);
  expect(tools[0].description).toContain(target === 'web' ? 'jsr.view' : 'jsr.render');
});

test('request_secret speaks of a shell only where there is one', () => {
  expect(JSON.stringify(requestSecretTool())).not.toContain('shell');
  expect(new ChatSession({ shell: true }).tools[1].description).toContain('shell commands');
});

test('a required name is asked for even if no property describes it', async () => {
  const execute = vi.fn(() => ({ text: 'Found' }));
  const parameters = { type: 'object', properties: {}, required: ['id'] };
  const tools = [{ name: 'find', description: 'Finds an order.', parameters, execute }];
  const find = (args) => runToolCalls([{ id: 'c1', name: 'find', arguments: args }], { tools });
  expect((await find({}))[0].text).toContain('id: missing required parameter');
  await find({ id: 7 });
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ id: 7 }]);
});
