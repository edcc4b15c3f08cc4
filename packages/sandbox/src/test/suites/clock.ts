import { expect, test, vi } from 'vitest';
import { evaluate, runWidget, startWidget } from '../run-widget.ts';

const at =
  'const start = Date.now(); const mark = (name) => console.log(name, Date.now() - start);';

test('virtual timers fire in order, each at its own moment', async () => {
  const widget = await runWidget(`${at}
    setTimeout(() => mark('late'), 1000);
    const interval = setInterval((extra) => mark('beat ' + extra), 400, 'extra');
    setInterval(() => { mark('default'); clearTimeout(interval); }, 0);
    clearInterval(setTimeout(() => mark('cleared'), 5));
    setTimeout(() => mark('now'));`);
  expect(widget.lines()).toEqual(['now 0']);
  await widget.sandbox.advance(1500);
  expect(widget.lines().slice(1)).toEqual([
    'beat undefined 400',
    'beat undefined 800',
    'late 1000',
    'default 1000',
  ]);
  expect(widget.sandbox.now()).toBe(Date.parse('2025-01-15T12:00:01.500Z'));
});

test('virtual frames come every 16 ms, in the order asked for', async () => {
  const widget = await runWidget(`
    const loop = (ms) => { console.log(ms); requestAnimationFrame(loop); };
    requestAnimationFrame(() => cancelAnimationFrame(cancelled));
    const cancelled = requestAnimationFrame(() => console.log('cancelled'));
    requestAnimationFrame(loop);`);
  await widget.sandbox.advance(20);
  await widget.sandbox.advance(28);
  expect(widget.lines()).toEqual(['16', '32', '48']);
});

test('a chain of zero timeouts lets a standing clock settle', async () => {
  const widget = await runWidget(
    'let n = 0; (function again() { jsr.setTitle(n++); setTimeout(again); })()',
  );
  expect(widget.title).toBe('5');
});

test('a call is answered at its own virtual moment, or after its delay', async () => {
  const services = { 'fa.slow': (call) => call.waitFor(widget.sandbox.delay(30)) };
  const widget = startWidget(
    `${at}
    setTimeout(async () => { await jsr.fa.call('quick'); mark('quick'); await jsr.fa.call('slow'); mark('slow'); }, 10);
    setTimeout(() => mark('timer'), 50);`,
    { services },
  );
  await widget.sandbox.advance(100);
  expect(widget.lines()).toEqual(['quick 10', 'slow 40', 'timer 50']);
});

test('settling waits for a slow service, but not for the user', async () => {
  let answer;
  const services = {
    'fa.slow': () => new Promise((resolve) => setTimeout(resolve, 30, 'slow')),
    'fa.ask': (call) => call.waitFor(new Promise((resolve) => (answer = resolve))),
  };
  const widget = await runWidget(
    `for (const name of ['ask', 'slow']) jsr.fa.call(name).then(console.log)`,
    { services },
  );
  expect(widget.lines()).toEqual(['slow']);
  answer('user');
  await widget.sandbox.settled();
  expect(widget.lines()).toEqual(['slow', 'user']);
});

test('Date follows the named zone, across changes of the clocks too', async () => {
  const clock = { timeZone: 'America/New_York', startTime: Date.parse('2024-07-01T02:00Z') };
  const values = await evaluate(
    `[
      String(new Date()),
      new Date(2024, 0, 1).getTimezoneOffset(),
      new Date(2024, 2, 10, 5),
      new Date(2024, 2, 10, 2, 30),
      new Date('2024-11-03T01:30'),
      new Date(Date.parse('2024-11-03T03:00')),
      new Date('2024-11-03T03:00Z'),
      new Date(new Date(2024, 2, 10).setHours(4)),
      new Date(new Date(NaN).setFullYear(2024)),
      new (class extends Date {})(0) instanceof Date && new Date().constructor === Date,
    ]`,
    { clock },
  );
  expect(values).toEqual([
    'Sun Jun 30 2024 22:00:00 GMT-0400',
    300,
    '2024-03-10T09:00:00.000Z',
    '2024-03-10T07:30:00.000Z',
    '2024-11-03T05:30:00.000Z',
    '2024-11-03T08:00:00.000Z',
    '2024-11-03T03:00:00.000Z',
    '2024-03-10T08:00:00.000Z',
    '2024-01-01T05:00:00.000Z',
    true,
  ]);
  expect(await evaluate('new Date().getMinutes()', { clock: { timeZone: 'Asia/Kathmandu' } })).toBe(
    45,
  );
});

test('a seed repeats its random numbers, and real widgets each get their own', async () => {
  const draw = (clock) => evaluate('[Math.random(), Math.random()]', { clock });
  const [first, again, other, real, realToo] = await Promise.all(
    [{ seed: 7 }, { seed: 7 }, { seed: 8 }, undefined, undefined].map(draw),
  );
  expect(again).toEqual(first);
  const numbers = [first, other, real, realToo].flat();
  expect(new Set(numbers).size).toBe(8);
  expect(numbers.every((number) => number >= 0 && number < 1)).toBe(true);
});

test('on the real clock, timers and frames fire by themselves', async () => {
  const before = Date.now();
  const widget = startWidget(
    `setTimeout(() => console.log('never'), 2 ** 32);
    let beats = 0;
    const interval = setInterval(() => {
      if (++beats < 3) return;
      clearInterval(interval);
      requestAnimationFrame((ms) => jsr.exportState({ms, now: Date.now()}));
    }, 10);`,
    { clock: undefined },
  );
  await expect.poll(() => widget.state, { timeout: 20_000 }).toBeDefined();
  expect(widget.state.ms).toBeGreaterThanOrEqual(30);
  expect(widget.state.now).toBeGreaterThanOrEqual(before + 29);
  expect(widget.logs).toEqual([]);
  await expect(widget.sandbox.advance(1)).rejects.toThrow('virtual clock');
});

test('an inert widget reads its storage, and nothing else happens', async () => {
  const widget = await runWidget(
    `jsr.storage.get('a').then(console.log);
    jsr.fa.emit('hello').finally(() => console.log('answered'));
    setTimeout(() => console.log('timer'));
    requestAnimationFrame(() => console.log('frame'));`,
    { inert: true, storage: new Map([['a', 'stored']]) },
  );
  await widget.sandbox.advance(100);
  expect(widget.lines()).toEqual(['stored']);
  expect(widget.calls).toEqual([]);
});

test('a bad zone, start time or limit is refused by name', () => {
  expect(() => startWidget('', { clock: { timeZone: 'Mars/Olympus' } })).toThrow(
    'Unknown time zone "Mars/Olympus"',
  );
  expect(() => startWidget('', { clock: { startTime: NaN } })).toThrow('clock.startTime');
  expect(() => startWidget('', { limits: { memoryBytes: 1 } })).toThrow(
    'limits.memoryBytes must be a number of at least 16,777,216 (got 1).',
  );
});

test('out of view a widget gets no frames and sends few trees, while its timers keep time', async () => {
  const widget = await runWidget(
    `let frames = 0, ticks = 0;
    const draw = () => jsr.render({ frames, ticks });
    (function frame() { frames++; draw(); requestAnimationFrame(frame); })();
    setInterval(() => { jsr.exportState({ frames, ticks: ++ticks }); draw(); }, 5);`,
    { clock: undefined },
  );
  const ticksPass = async (count) => {
    const until = (widget.state?.ticks ?? 0) + count;
    await vi.waitUntil(() => widget.state?.ticks >= until, { timeout: 20_000 });
  };
  widget.sandbox.setVisible(false);
  await ticksPass(20);
  const [{ frames }, trees] = [widget.state, widget.trees.length];
  await ticksPass(40);
  expect(widget.state.frames).toBe(frames);
  expect(widget.trees.length - trees).toBeLessThan(10);

  widget.sandbox.setVisible(true);
  expect(widget.trees.at(-1)).toEqual(widget.state);
  await vi.waitUntil(() => widget.state.frames > frames + 2, { timeout: 20_000 });
});
