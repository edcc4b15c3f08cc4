import { expect, test } from 'vitest';
import { runWidget, startWidget } from '../run-widget.ts';

test.each([
  ['as typed', 'let a;\nlet b = {;'],
  ['with a BOM and CRLF', '\ufefflet a;\r\nlet b = {;'],
  ['after a top-level return', 'if (0) return;\nlet b = {;'],
])('a syntax error has its line and column, %s', async (_name, source) => {
  const widget = await runWidget(source);
  expect(widget.errors).toMatchObject([{ code: 'boot-syntax', line: 2, column: 10, fatal: true }]);
  expect(widget).toMatchObject({ trees: [], loaded: false, sandbox: { alive: false } });
});

test("a throw while loading is drawn and reported with the widget's own stack", async () => {
  const widget = await runWidget(
    'jsr.onEvent(console.log);\nfunction read() {\n  JSON.parse("{");\n}\n[1].map(read);',
  );
  expect(widget.errors).toEqual([
    {
      code: 'boot-throws',
      message: 'SyntaxError: expecting property name',
      fatal: false,
      line: 3,
      column: 13,
      stack: 'at read (widget.js:3:13)\nat widget.js:5:8',
    },
  ]);
  expect(JSON.stringify(widget.trees)).toContain('Widget error: expecting property name');
  await widget.send('still');
  expect(widget.lines()).toEqual(['still {}']);
});

test.each([
  ['handler-throws', 'jsr.onEvent(() => {\n fail() })'],
  ['handler-throws', 'jsr.onEvent(async () => { await 0;\n fail() })'],
  ['callback-throws', 'setTimeout(() => {\n fail() })'],
  ['callback-throws', 'jsr.onViewport(() => {\n fail() })'],
  [
    'unhandled-rejection',
    'async function start() { await jsr.storage.get("a");\n fail() }\nstart()',
  ],
  ['unhandled-rejection', 'Promise.resolve().then(() => {\n fail() }).then(() => {})'],
])('%s is reported once for `%s`', async (code, source) => {
  const widget = startWidget(source);
  widget.sandbox.setViewport({ width: 1, height: 1 });
  await widget.send('go');
  const message = "ReferenceError: 'fail' is not defined";
  expect(widget.errors).toMatchObject([{ code, message, line: 2, fatal: false }]);
});

test('a rejection that is caught within the turn is no error', async () => {
  const { errors } = await runWidget(`
    const early = Promise.reject(1);
    (async () => { await 0; await 0; try { await early; } catch {} })();
    Promise.allSettled([Promise.reject(2), (async () => { throw 3; })()]);`);
  expect(errors).toEqual([]);
});

test("a refused call rejects with the host's text and the line of the call", async () => {
  const services = { 'fa.llm': () => Promise.reject(new Error('no model')) };
  const { errors } = await runWidget('\n\njsr.fa.llm("hi")', { services });
  expect(errors).toMatchObject([
    { code: 'unhandled-rejection', message: 'Error: no model', line: 3 },
  ]);
});

test('any thrown value can be reported', async () => {
  const { errors } = await runWidget(`
    for (const value of ['text', null, {status: 500}, {get a() { throw 1; }}]) Promise.reject(value);`);
  expect(errors.map(({ message }) => message)).toEqual([
    'text',
    'null',
    '{"status":500}',
    'A value was thrown that cannot be shown as text.',
  ]);
});

test('showError draws its message and reports it', async () => {
  const { errors, trees } = await runWidget('\njsr.showError("No data")');
  expect(errors).toMatchObject([{ code: 'show-error', message: 'No data', line: 2 }]);
  expect(trees[0].child.child.children[2].data).toBe('No data');
});

test('after dispose, calls are aborted, waits end and nothing is heard', async () => {
  let signal;
  const services = { 'fa.hang': (call) => new Promise(() => (signal = call.signal)) };
  const widget = startWidget('jsr.fa.call("hang"); jsr.onEvent(console.log)', { services });
  await widget.sandbox.flushed();
  const settled = widget.send('unheard');
  widget.sandbox.dispose();
  await settled;
  await runWidget('');
  expect(signal.aborted).toBe(true);
  expect(widget.logs).toEqual([]);
});
