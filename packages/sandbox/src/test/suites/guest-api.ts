import { expect, test } from 'vitest';
import { evaluate, runWidget, startWidget } from '../run-widget.ts';

test('the globals are the language, jsr, the console and timers', async () => {
  const missing =
    'fetch window self URL process require WebAssembly native nativeCompare bundle THREE';
  const types = missing.split(' ').map((name) => `typeof ${name}`);
  expect(new Set(await evaluate(`[${types}]`))).toEqual(new Set(['undefined']));
  expect(
    await evaluate('[jsr.instanceId, jsr.locale]', { instanceId: 'e1', locale: 'fr' }),
  ).toEqual(['e1', 'fr']);
});

test('widgets share no state', async () => {
  await runWidget('globalThis.left = 1; Array.prototype.left = 1; jsr.theme.left = 1');
  expect(await evaluate('[typeof left, typeof [].left, typeof jsr.theme.left]')).toEqual(
    Array(3).fill('undefined'),
  );
});

test('a source is sloppy whatever it asks for, and may return at its top level', async () => {
  expect((await runWidget('"use strict"; undeclared = 1')).errors).toEqual([]);
  const returning = await runWidget('jsr.setTitle(1); return; jsr.setTitle(2)');
  expect(returning).toMatchObject({ title: '1', errors: [], loaded: true });
});

test.each([
  [
    'plain data',
    '{a: [1, -1, 2 ** 31, -(2 ** 31), 1.5, -0, null, true, false], 7: "é", "я": "😀\\0\\ud800"}',
  ],
  ['what JSON leaves out', '{a: undefined, b: [undefined, , NaN, Infinity], [Symbol()]: 1}'],
  ['functions', '{f() {}, list: [() => 1]}'],
  ['a getter', '{get a() { return 1; }}'],
  ['a date and boxed values', '[new Date(0), new String("a"), new Map(), new Uint8Array(2)]'],
  ['shared objects', '((style) => [style, [style], {style}])({size: [1]})'],
  ['an instance', 'new (class { a = 1; get b() { return 2; } })()'],
  ['an inherited toJSON', '[new (class { toJSON() { return 5; } })()]'],
  [
    'long joined strings',
    '["é".repeat(9000) + "я".repeat(9000), "a".repeat(600) + "b".repeat(600)]',
  ],
])('a tree with %s arrives as JSON.stringify writes it', async (_name, expression) => {
  const { trees, lines } = await runWidget(
    `const tree = ${expression}; jsr.render(tree); console.log(JSON.stringify(tree))`,
  );
  expect(trees).toEqual([JSON.parse(lines()[0])]);
});

test('each render arrives whole, and shares what did not change', async () => {
  const column = (data, payload) => ({ children: [{ data }, { payload }] });
  const renders = [
    column('b', { x: 1, y: 2 }),
    column('b', { x: 1, y: 2 }),
    column('b', { y: 2, x: 1 }),
    null,
    null,
    'text',
    column('a', []),
  ];
  const first = column('a', { x: 1, y: 2 });
  const { trees, send } = await runWidget(`
    const renders = ${JSON.stringify(renders)};
    jsr.onEvent(() => jsr.render(renders.shift()));
    jsr.render(${JSON.stringify(first)});`);
  for (let left = renders.length; left > 0; left--) await send('next');
  expect(JSON.stringify(trees)).toBe(JSON.stringify([first, ...renders]));
  expect(trees[1].children[1]).toBe(trees[0].children[1]);
});

test('a tree is copied at the call, and a cycle throws there', async () => {
  const { trees, lines } = await runWidget(`
    const tree = {type: 'text', data: 'first'};
    jsr.render(tree);
    tree.data = tree;
    try { jsr.render(tree); } catch (error) { console.log(error.name); }`);
  expect(trees).toEqual([{ type: 'text', data: 'first' }]);
  expect(lines()).toEqual(['TypeError']);
});

test('events reach the latest handler in order, without waiting for its promise', async () => {
  const widget = startWidget(`
    jsr.onEvent(() => console.log('replaced'));
    jsr.onEvent((id, payload) => { console.log(id, JSON.stringify(payload)); return new Promise(() => {}); });`);
  widget.sandbox.dispatch('a');
  await widget.send('b', { n: 1 });
  expect(widget.lines()).toEqual(['a {}', 'b {"n":1}']);
  expect(widget.diagnostics).toEqual([]);
});

test.each([
  ['function handleEvent(id) { console.log(id); }', 'go', ['go', 'go'], 'top-level-handle-event'],
  ['', 'go', [], 'no-event-handler'],
  ['jsr.onEvent(console.log)', 'llm.delta', [], 'reserved-action'],
  [
    'jsr.onEvent(() => console.log(jsr.three))',
    'go',
    ['undefined', 'undefined'],
    'three-unavailable',
  ],
])('`%s` gets one diagnostic', async (source, action, lines, code) => {
  const widget = startWidget(source);
  await widget.send(action);
  await widget.send(action);
  expect(widget.lines()).toEqual(lines);
  expect(widget.diagnostics).toEqual([code]);
});

test('a back action closes the app unless onBack returns true', async () => {
  const widget = startWidget(
    'let pages = 1; jsr.onEvent(console.log); jsr.onBack = () => pages-- > 0',
  );
  widget.sandbox.back();
  await widget.sandbox.settled();
  expect(widget.calls).toEqual([['fa.back.handler', { registered: true }]]);
  widget.sandbox.back();
  await widget.sandbox.settled();
  expect(widget.calls[1]).toEqual(['fa.back.close', {}]);
  expect(widget.logs).toEqual([]);
});

test('the console joins values as strings, and times on the widget clock', async () => {
  const widget = await runWidget(`
    console.info(1, {}, [2, 3], null); console.warn('w'); console.error('e');
    console.time('t'); console.timeEnd('other'); setTimeout(() => console.timeEnd('t'), 12);`);
  await widget.sandbox.advance(12);
  expect(widget.logs.map(({ level, text }) => `${level} ${text}`)).toEqual([
    'log 1 {} 2,3 null',
    'warn w',
    'error e',
    'log t: 12ms',
  ]);
});

test('logged objects reach the host as values, and read as JSON', async () => {
  const { logs, errors } = await runWidget(`
    const user = { name: 'Åsa', tags: new Set([1n]), get risky() { throw 1; }, born: new Date(0), n: NaN };
    user.self = user;
    console.log('user', user); user.name = 'later';
    console.log([{ a: 1 }], Object.create(null), new TypeError('t'));
    console.log('plain', 1);
    console.log(Array(5000).fill({}));`);
  const user = {
    name: 'Åsa',
    tags: { '[Set]': ['[1n]'] },
    risky: '[Getter]',
    born: new Date(0).toJSON(),
    n: '[NaN]',
    self: '[Circular]',
  };
  expect(errors).toEqual([]);
  expect(logs[0]).toMatchObject({ text: `user ${JSON.stringify(user)}`, values: ['user', user] });
  expect(logs[1].text).toBe('[{"a":1}] {} TypeError: t');
  expect(logs[2]).not.toHaveProperty('values');
  expect(logs[3].values[0].slice(999)).toEqual([{}, '[4000 more]']);
});

test('thousands of keys can be read at once or in turn, with no service call', async () => {
  const storage = new Map(Array.from({ length: 3000 }, (_, n) => [`k${n}`, n]));
  const source = `(async () => {
    const all = await Promise.all(Array.from({ length: 1500 }, (_, n) => jsr.storage.get('k' + n)));
    for (let n = 1500; n < 3000; n++) all.push(await jsr.storage.get('k' + n));
    jsr.exportState(all);
  })()`;
  const widget = await runWidget(source, { storage });
  expect(widget).toMatchObject({ errors: [], calls: [], state: [...storage.values()] });
});

test('a first read of a key gives what another copy has written since the start', async () => {
  const widget = await runWidget(
    `jsr.storage.get('a'); jsr.onEvent(async (id) => id === 'read' && console.log(await jsr.storage.get('b')))`,
  );
  await widget.send('state.sync', { key: 'b', value: 2 });
  await widget.send('read');
  expect(widget.lines()).toEqual(['2']);
});

test('a burst of calls reaches the host in order, a hundred at a time', async () => {
  let open = 0;
  let most = 0;
  async function echo({ args }) {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve));
    open--;
    return args.n;
  }
  const all = Array.from({ length: 500 }, (_, n) => n);
  const burst = `Promise.all([${all}].map((n) => jsr.fa.call('echo', { n })))`;
  expect(await evaluate(burst, { services: { 'fa.echo': echo } })).toEqual(all);
  expect(most).toBe(100);
});

test('storage is read once, and a write beats a read that is under way', async () => {
  const storage = new Map([
    ['a', 1],
    ['b', 1],
  ]);
  const widget = await runWidget(
    `const { get, set } = jsr.storage;
    const show = () => Promise.all(['a', 'b', 'constructor'].map(get)).then((all) => console.log(JSON.stringify(all)));
    show(); set('b', 2); jsr.onEvent(show);`,
    { storage },
  );
  storage.set('a', 'changed outside');
  await widget.send('again');
  expect(widget.lines()).toEqual(['[1,2,null]', '[1,2,null]']);
  expect(storage.get('b')).toBe(2);
});

test('a write reaches the host before a render that follows it', async () => {
  const { order } = await runWidget('jsr.render({}); jsr.storage.set("a", 1); jsr.render({})');
  expect(order).toEqual(['store a', 'render']);
});

test('a theme change merges into jsr.theme and calls the handler, assigned or set', async () => {
  const widget = startWidget(
    `const first = jsr.theme;
    jsr._onThemeChange = (theme) => {
      console.log(theme === first, theme.bg, theme.text, theme.muted);
      jsr.onThemeChange(() => console.log('second'));
    };`,
    { theme: { text: '#111111' } },
  );
  widget.sandbox.setTheme({ bg: '#FFFFFF' });
  widget.sandbox.setTheme({});
  await widget.sandbox.settled();
  expect(widget.lines()).toEqual(['true #FFFFFF #111111 #64748b', 'second']);
});

test('the viewport is null at load, then reports each new size with its tier', async () => {
  const widget = startWidget(`
    console.log(jsr.viewport(), jsr.breakpoint(), jsr.breakpoint(839));
    jsr.onViewport(({ width }) => console.log(width, jsr.breakpoint(), jsr.adaptive({compact: 0, expanded: 2})));`);
  for (const width of [599, 600, 600, 840]) widget.sandbox.setViewport({ width, height: 10 });
  await widget.sandbox.settled();
  expect(widget.lines()).toEqual([
    'null compact medium',
    '599 compact 0',
    '600 medium 0',
    '840 expanded 2',
  ]);
});

test('keys and scene taps reach their handlers, and scene commands the host', async () => {
  const widget = startWidget(`
    jsr.onKey((event) => console.log(event.key, event.down));
    jsr.scene3d.create('s');
    jsr.scene3d.setTransform('s', 'm', {scale: [1, 2, 3]});
    jsr.scene3d.onTap('s', (hit) => console.log(hit.modelId));`);
  widget.sandbox.key({ key: 'space', code: 'Space', down: true, repeat: false });
  widget.sandbox.sceneTap('other', { modelId: 'x' });
  widget.sandbox.sceneTap('s', { modelId: 'm' });
  await widget.sandbox.settled();
  expect(widget.lines()).toEqual(['space true', 'm']);
  expect(widget.scenes).toEqual([
    { sceneId: 's', command: 'create', args: [] },
    { sceneId: 's', command: 'setTransform', args: ['m', { scale: [1, 2, 3] }] },
  ]);
});

test('the easing curves and motion helpers give the standard values', async () => {
  const expected = {
    'ease.easeIn(0.5)': 0.25,
    'ease.easeOut(0.5)': 0.75,
    'ease.easeInOut(0.75)': 0.875,
    'ease.easeInOutCubic(0.25)': 0.0625,
    'ease.easeInOutQuart(0.75)': 0.96875,
    'ease.easeOutExpo(0.5)': 0.96875,
    'ease.bounce(0.5)': 0.765625,
    'ease.bounce(1)': 1,
    'ease.easeOutElastic(0.5)': -0.015625,
    'ease.backIn(0.5)': -0.0876975,
    'ease.easeOutBack(0.5)': 1.0876975,
    'ease.cubicBezier(0.25, 0.1, 0.25, 1)(0.5)': 0.802403,
    'motion.tween(150, 100, 100, 0, 8, "easeIn")': 2,
    'motion.tween(0, 100, 0, 0, 8)': 8,
    'motion.tween(150, 100, 100, 0, 8, "constructor")': 4,
    'motion.mapRange(20, 0, 10, 5, 7)': 7,
    'motion.mapRange(1, 3, 3, 5, 7)': 5,
    'motion.wave(250, 1000, 3)': 3,
    'audio.noteToFrequency("A5")': 880,
    'audio.noteToFrequency("Db4")': 277.182631,
  };
  const values = await evaluate(`[${Object.keys(expected).map((call) => `jsr.${call}`)}]`);
  expect(values).toEqual(Object.values(expected).map((value) => expect.closeTo(value, 5)));
});

test('a synth track can be built but not rendered', async () => {
  const widget = await runWidget(
    `jsr.audio.synth({duration: 1}).note('C4').osc({}).render().catch(console.log)`,
  );
  expect(widget.lines()).toEqual(['Error: audio.synth is not supported by this host']);
  expect(widget.diagnostics).toEqual(['audio-synth-unavailable']);
});

test('b64encode pads, and takes only the visible bytes of a view', async () => {
  const inputs =
    '[], [255], new Uint8Array([1, 2]).buffer, new Uint8Array([0, 97, 98, 99, 0]).subarray(1, 4)';
  expect(await evaluate(`[${inputs}].map(jsr.b64encode)`)).toEqual(['', '/w==', 'AQI=', 'YWJj']);
});

test('each service is one host call with named arguments', async () => {
  const expected = {
    'fetchJson("u", {method: "post"})': ['fetchJson', { url: 'u', method: 'POST', headers: {} }],
    'secrets.delete("k")': ['secrets.set', { key: 'k', value: null }],
    'exec("ls")': ['exec', { cmd: 'ls' }],
    'hostCall("n")': ['hostCall', { name: 'n', args: {} }],
    'hostCallBinary("a b", [255])': ['hostCallBinary', { name: 'a_b', data: '/w==' }],
    'fa.call("x.y", 5)': ['fa.x.y', {}],
    'fa.emit("vote")': ['fa.emit', { event: 'vote', payload: {} }],
    'fa.llm("hi")': ['fa.llm', { prompt: 'hi' }],
    'fa.keys.request("K", "why")': ['fa.keys.request', { name: 'K', reason: 'why' }],
    'fa.theme.apply("t")': ['fa.theme.apply', { id: 't' }],
    'fa.calendar({days: 2})': ['fa.calendar.events', { days: 2 }],
    'fa.contacts.call({id: "c"})': ['fa.contacts.call', { id: 'c' }],
    'fa.health("summary")': ['fa.health.summary', {}],
    'fa.homekit("listDevices")': ['fa.homekit.listDevices', {}],
    'fa.media.speak({text: "t"})': ['fa.media.speak', { text: 't' }],
  };
  const { calls } = await runWidget(
    Object.keys(expected)
      .map((call) => `jsr.${call}`)
      .join(';'),
  );
  expect(calls).toEqual(Object.values(expected));
});

test('a stream gives its deltas before its result, and none after', async () => {
  let stream;
  const services = {
    'fa.llm.stream'(call) {
      stream = call;
      call.progress('He');
      call.progress('Hello');
      return 'Hello!';
    },
  };
  const widget = await runWidget('jsr.fa.llm.stream([], console.log).then(console.log)', {
    services,
  });
  stream.progress('late');
  await widget.sandbox.settled();
  expect(widget.lines()).toEqual(['He', 'Hello', 'Hello!']);
});

test("localeCompare alone follows the widget's locale", async () => {
  const order = (locale) => evaluate('["z", "ä"].sort((a, b) => a.localeCompare(b))', { locale });
  expect([await order('de'), await order('sv')]).toEqual([
    ['ä', 'z'],
    ['z', 'ä'],
  ]);
});

test("toLocale* honours its arguments, and defaults to the widget's locale and zone", async () => {
  const values = await evaluate(
    `[
      (1234.5).toLocaleString(),
      (1234.5).toLocaleString('en-US', {style: 'currency', currency: 'USD'}),
      (10n ** 6n).toLocaleString('xx'),
      [1000, null].toLocaleString('en'),
      new Date().toLocaleDateString(undefined, {month: 'long'}),
      new Date().toLocaleTimeString('en-US'),
      new Date().toLocaleTimeString('en-GB', {timeZone: 'UTC'}),
      new Date(NaN).toLocaleString(),
      ['z', 'ä', 'a10', 'a9'].sort((a, b) => a.localeCompare(b, undefined, {numeric: true})).join(),
      'i'.toLocaleUpperCase('tr'),
    ]`,
    { locale: 'de_DE', clock: { timeZone: 'Asia/Tokyo' } },
  );
  expect(values).toEqual([
    '1.234,5',
    '$1,234.50',
    '1.000.000',
    '1,000,',
    'Januar',
    '9:00:00 PM',
    '12:00:00',
    'Invalid Date',
    'ä,a9,a10,z',
    'İ',
  ]);
  await expect(evaluate('(1).toLocaleString("not a locale")')).rejects.toThrow('RangeError');
});
