import { expect, test } from 'vitest';
import { SANDBOX_LIMITS } from '../../index.ts';
import { COUNTER, nest, OFFENDERS, row } from '../offenders.ts';
import { evaluate, runWidget, startWidget } from '../run-widget.ts';

/** Lower values that prove the same thing sooner. */
const LOWERED = {
  turnMs: 100,
  memoryBytes: 16 * 2 ** 20,
  callsPerSecond: 50,
  outputBytes: 2 ** 20,
};

test('every limit has a widget that passes it', () => {
  expect(Object.keys(OFFENDERS)).toEqual(Object.keys(SANDBOX_LIMITS));
});

for (const [limit, offenders] of Object.entries(OFFENDERS)) {
  test.each(Object.entries(offenders))(
    `${limit} stops %s, and spares its neighbour`,
    async (_name, source) => {
      const neighbour = await runWidget(COUNTER);
      const offender = startWidget(source, { target: 'web', limits: { [limit]: LOWERED[limit] } });
      await offender.send('go');
      expect(offender.errors.at(-1)).toMatchObject({
        code: SANDBOX_LIMITS[limit].code,
        message: expect.stringContaining(limit),
        limit,
        fatal: true,
      });
      expect(offender.sandbox.alive).toBe(false);
      expect(offender.logs.length).toBeLessThanOrEqual(200);
      await neighbour.send('go');
      expect(neighbour.storage.get('count')).toBe(1);
    },
  );
}

test.each([
  ['a tree of 50,000 nodes', row(50_000)],
  ['a tree 200 deep', `${nest(200)} jsr.render(tree)`],
  ['a tree 200 deep with a function', `${nest(200)} tree.f = () => {}; jsr.render(tree)`],
  ['1,000 timers', 'for (let i = 0; i < 1000; i++) setTimeout(() => {})'],
  ['1,000 calls', 'for (let i = 0; i < 1000; i++) jsr.fa.call("a")'],
  ['20 MB of data', 'const kept = new Uint8Array(20e6)'],
  ['600 nested calls', '(function down(n) { if (n) down(n - 1); })(600)'],
  ['an overflow that it catches', 'try { (function again() { again(); })(); } catch {}'],
  ['garbage that it lets go', 'for (let i = 0; i < 200; i++) new Uint8Array(1e6)'],
])('a widget may have %s', async (_name, source) => {
  expect((await runWidget(source)).errors).toEqual([]);
});

test.each([
  ['function spin() {\n  for (let i = 0; ; i++) Math.abs(i);\n}\nspin()', 2],
  ['jsr.render({});\n\nwhile (true) {}', 3],
])('running out of time names the line of the loop in `%s`', async (source, line) => {
  expect((await runWidget(source, { limits: { turnMs: 200 } })).errors).toMatchObject([{ line }]);
});

test('what a widget stored and logged before it hung is kept', async () => {
  const widget = await runWidget('jsr.storage.set("a", 1); console.log("before"); for (;;);', {
    limits: { turnMs: 200 },
  });
  expect([widget.storage.get('a'), ...widget.lines()]).toEqual([1, 'before']);
});

test('a page that stalls does not get its widget blamed', async () => {
  const widget = await runWidget(COUNTER, { limits: { turnMs: 300 } });
  const sent = widget.send('go');
  for (const end = performance.now() + 1500; performance.now() < end;);
  await sent;
  expect(widget.errors).toEqual([]);
});

test('a burst of events gives few trees, and the last one wins', async () => {
  const widget = await runWidget('jsr.onEvent((data) => jsr.render({data}))');
  for (let n = 0; n < 500; n++) widget.sandbox.dispatch(String(n));
  await widget.sandbox.settled();
  expect(widget.trees.length).toBeLessThan(100);
  expect(widget.trees.at(-1)).toEqual({ data: '499' });
});

test('a widget that is always busy leaves turns for the others', async () => {
  const spin = 'for (const end = Date.now() + 30; Date.now() < end; );';
  const busy = startWidget(`for (let i = 0; i < 500; i++) setInterval(() => { ${spin} }, 1)`, {
    clock: undefined,
  });
  await expect.poll(() => busy.loaded, { timeout: 20_000 }).toBe(true);
  expect(await evaluate('1 + 1')).toBe(2);
  expect(busy.errors).toEqual([]);
});

test('floods of logs and errors are thinned, and over-long text is left out whole', async () => {
  const widget = await runWidget(`
    for (let n = 0; n < 1000; n++) { console.log(n); Promise.reject(n); }
    console.log('x'.repeat(1e5));`);
  expect(widget.lines()).toHaveLength(200);
  expect(widget.lines().slice(-2)).toEqual(['999', '[100000 characters, too long to show]']);
  expect(widget.errors).toHaveLength(20);
});

test('of a flood of long lines, only the last few come', async () => {
  const widget = await runWidget('for (let n = 0; n < 50; n++) console.log(n, "x".repeat(60000))');
  expect(widget.lines().map((line) => parseInt(line))).toEqual([46, 47, 48, 49]);
});

test('a widget that replaces globals and prototypes still sends only well-formed messages', async () => {
  const widget = startWidget(`
    const api = jsr, log = console.log;
    api.onEvent(() => {
      api.render({type: 'text'}); api.storage.set('k', 1); api.setTitle({}); api.fa.emit('e'); log('line');
    });
    JSON.stringify = JSON.parse = () => '{broken';
    Object.prototype.toJSON = Array.prototype.toJSON = String.prototype.toJSON = () => 5;
    Array.prototype.join = () => ({not: 'text'});
    globalThis.jsr = globalThis.String = globalThis.Promise = globalThis.Error = null;`);
  await widget.send('go');
  expect(widget).toMatchObject({
    errors: [],
    trees: [5],
    title: '[object Object]',
    calls: [['fa.emit', {}]],
  });
  expect([widget.storage.get('k'), ...widget.lines()]).toEqual([1, '[object Object]']);
});

test.each(['', 'data.f = () => {};'])('__proto__ keys never reach the host %s', async (extra) => {
  const widget = await runWidget(`
    const data = JSON.parse('{"__proto__": {"admin": true}, "kept": 1}'); ${extra}
    jsr.render(data); jsr.exportState(data); jsr.storage.set('k', data); jsr.fa.call('a', data);`);
  for (const value of [
    widget.trees[0],
    widget.state,
    widget.storage.get('k'),
    widget.calls[0][1],
  ]) {
    expect(Object.getOwnPropertyNames(value)).toEqual(['kept']);
    expect(value.admin).toBeUndefined();
  }
});

test('a widget cannot import a module', async () => {
  await expect(evaluate('import("node:fs")')).rejects.toThrow('could not load module');
});

test('more widgets than a page has memories for can come and go', async () => {
  for (let n = 0; n < 150; n++) {
    const widget = await runWidget('jsr.render({})');
    expect(widget.errors).toEqual([]);
    widget.sandbox.dispose();
  }
});
