export const nest = (depth) =>
  `let tree = {type: 'text', style: {}}; for (let i = 1; i < ${depth}; i++) tree = {type: 'column', children: [tree]};`;
export const row = (nodes) =>
  `jsr.render({type: 'row', children: Array(${nodes} - 1).fill({type: 'text'})})`;

/** An honest neighbour. */
export const COUNTER = `jsr.onEvent(async () => {
  jsr.storage.set('count', (await jsr.storage.get('count')) + 1);
  jsr.fa.emit('counted');
})`;

/** Widgets that pass each limit. Each is also sent the event `go`. */
export const OFFENDERS = {
  turnMs: {
    'a loop at load': 'for (;;) {}',
    'a loop in a handler': 'jsr.onEvent(() => { while (true) {} })',
    'a loop in a getter': 'jsr.render({get type() { for (;;); }})',
    'a loop in the getter of a thrown value': 'throw {get a() { for (;;); }}',
    'a loop under catch and finally': 'for (;;) try { for (;;); } catch {} finally { continue; }',
    'a loop in an async function': '(async () => { await 0; for (;;); })().catch(() => {})',
    'a catastrophic regular expression': '/(a+)+$/.test("a".repeat(50) + "b")',
    'a promise chain': '(function again() { Promise.resolve().then(again); })()',
    'a chain of rejections': '(function again() { Promise.reject({get a() { again(); }}); })()',
    'a loop after a top-level await': 'await 0; for (;;);',
    'a chain of microtasks': '(function again() { queueMicrotask(again); })()',
    'a flood of formatters': 'for (let n = 0; ; n++) new Intl.DateTimeFormat("en", {n})',
    'a flood of comparisons': 'const a = "a".repeat(1e5); for (;;) a.localeCompare(a)',
    'a flood of URLs': 'for (;;) URL.canParse("https://a.example/" + "é".repeat(1e4))',
    'a flood of renders': `for (;;) ${row(500)}`,
    'a flood of logs': 'for (;;) console.log("x".repeat(1000))',
    'a flood of writes to one key': 'for (let n = 0; ; n++) jsr.storage.set("n", n)',
  },
  memoryBytes: {
    'many buffers': 'const kept = []; for (;;) kept.push(new Uint8Array(1e6))',
    'many objects': 'const kept = []; for (;;) kept.push(Array(100).fill({}))',
    'one huge buffer under catch': 'try { new ArrayBuffer(1e9); } catch {}',
    'a doubling base64': 'let text = "x".repeat(1e6); for (;;) text = btoa(text)',
    'a doubling string': 'let text = "x"; for (;;) text += text',
  },
  stackBytes: {
    'a recursion': '(function again() { again(); })()',
    'a recursion that renders': '(function draw() { jsr.render({type: "text"}); draw(); })()',
    'a recursion through built-ins': 'const a = {toString: () => [a].join()}; `${a}`',
    'a deep JSON.stringify': `${nest(20_000)} JSON.stringify(tree)`,
    'a deep structuredClone': `${nest(20_000)} structuredClone(tree)`,
    'a deep JSON.parse': 'JSON.parse("[".repeat(1e5))',
    'a deep source': '('.repeat(30_000),
    'a deep stored value': `${nest(300)} jsr.storage.set('a', tree)`,
  },
  treeNodes: {
    'one node too many': row(50_001),
    'children that are not nodes': 'jsr.render({children: Array(60000).fill(1)})',
    'a small graph that unfolds': `let tree = {}; for (let i = 0; i < 60; i++) tree = {children: [tree, tree]}; jsr.render(tree)`,
  },
  treeDepth: {
    'one level too many': `${nest(201)} jsr.render(tree)`,
    'thousands of levels': `${nest(20_000)} jsr.render(tree)`,
    'thousands of levels with a function': `${nest(20_000)} jsr.render({f() {}, child: tree})`,
    'nested lists':
      'let list = []; for (let i = 0; i < 900; i++) list = [list]; jsr.render({list})',
  },
  treeBytes: { 'a long text': 'jsr.render({type: "text", data: "é".repeat(2.2e6)})' },
  timers: {
    'a flood of timeouts under catch': 'for (;;) try { setTimeout(() => {}, 5); } catch {}',
    'a flood of frames': 'for (;;) requestAnimationFrame(() => {})',
  },
  pendingCalls: {
    'a flood of emits': 'for (;;) jsr.fa.emit("spam")',
    'a flood of fetches': 'for (;;) jsr.fetchJson("u")',
  },
  callsPerSecond: {
    'an endless chain of calls': `(async () => {
      for (;;) await Promise.all(Array.from({length: 40}, () => jsr.fa.emit("spam")));
    })()`,
  },
  outputBytes: {
    'a flood of writes to new keys': 'for (let n = 0; ; n++) jsr.storage.set(n, n)',
    'large calls that queue':
      'for (let n = 0; ; n++) jsr.fetchJson(n < 100 ? "u" : "u".repeat(1e5))',
    'a flood of scene commands': 'for (;;) jsr.scene3d.create("s")',
  },
};
