import { createMemoryStore } from '@fa-widget/core';
import { describe, expect, test, vi } from 'vitest';
import { DARK_THEME, readPackage, runWidget } from '../index.ts';
import { codesOf, CONSOLE, NOW, start, valueOf } from '../test/start.ts';

const app = (files, manifest = {}) =>
  readPackage({
    'manifest.json': JSON.stringify({ id: 'demo', name: 'Demo', ...manifest }),
    ...files,
  });
const statuses = (...widgets) => widgets.map(({ state }) => state.status);

describe('booting', () => {
  test('a chat widget with no UI fails after 10 s and is freed', async () => {
    const widget = await start({ source: 'setTimeout(() => jsr.render({}), 11000)' });
    await widget.advance(9999);
    expect(widget.state.status).toBe('starting');
    await widget.advance(2000);
    expect(widget.state).toMatchObject({
      status: 'failed',
      failure: {
        code: 'boot-no-ui',
        message: 'Widget produced no UI — the script may be invalid or empty.',
      },
    });
  });

  test.each([
    ['undefined', 'nothing'],
    ['"hello"', 'a string'],
    ['[{ type: "text" }]', 'an array'],
  ])('a render of %s is no UI', async (tree, given) => {
    const widget = await start({ source: `jsr.render(${tree})` });
    await widget.advance(10_000);
    expect(widget.state.failure.code).toBe('boot-no-ui');
    expect(widget.log().diagnostics).toMatchObject([
      { code: 'wrong-type', message: `jsr.render was given ${given}, so the call was ignored.` },
    ]);
  });

  test("an app's late render clears that failure", async () => {
    const widget = await start({
      source: app({ 'widget.js': 'setTimeout(() => jsr.render({}), 11000)' }),
    });
    await widget.advance(10_000);
    expect(widget.state.failure.message).toBe(
      "widget 'demo' (widget.js) produced no UI tree within 10s of engine start — the app source likely fails to parse (syntax error); fix the widget source and retry",
    );
    await widget.advance(1000);
    expect(widget.state).toMatchObject({ status: 'running', failure: undefined });
  });

  test("errors point into the author's own file", async () => {
    const source = app({
      'widget.js': "// Main\nimport './lib/a.js';",
      'lib/a.js': '\n\nexport const a = ;',
    });
    expect((await start({ source })).state.failure).toMatchObject({
      code: 'boot-syntax',
      file: 'lib/a.js',
      line: 3,
      column: 18,
    });
  });

  test('a throw while loading stays a failure, though the write before it delays the tree', async () => {
    const widget = await start({ source: 'jsr.storage.set("a", 1); throw new Error("no");' });
    expect(widget.state).toMatchObject({ status: 'failed', failure: { code: 'boot-throws' } });
    expect(widget.storage()).toEqual({ a: 1 });
  });

  test.each([
    [{ platforms: ['ios'] }, 'app-wrong-platform', "App 'demo' is not enabled on web"],
    [
      { files: ['a.js'] },
      'package-invalid',
      'a.js: This script is not in the folder. (entry_missing)',
    ],
  ])('the manifest %j does not run', async (manifest, code, message) => {
    const widget = await start({ source: app({ 'widget.js': CONSOLE }, manifest) });
    expect(widget.state).toMatchObject({ status: 'failed', failure: { code, message } });
  });

  test('a limit that would be off by accident is refused', () => {
    expect(() => runWidget({ source: '', limits: { fetchMs: NaN } })).toThrow(
      'limits.fetchMs must be a number of at least 1 (got NaN).',
    );
  });

  test('a widget disposed of at once does nothing', async () => {
    const widget = runWidget({ source: 'jsr.fa.emit("hello")' });
    widget.dispose();
    await widget.settled();
    expect([widget.state.status, widget.log().calls]).toEqual(['disposed', []]);
  });
});

describe('restarting', () => {
  test('retry keeps storage and the clock, and loses variables and timers', async () => {
    const widget = await start();
    await valueOf(
      widget,
      'globalThis.a = 1; setTimeout(() => console.log("late"), 900); jsr.storage.set("b", 2)',
    );
    await widget.advance(500);
    widget.retry();
    await widget.advance(500);
    expect(
      await valueOf(widget, 'Promise.all([typeof a, jsr.storage.get("b"), Date.now()])'),
    ).toEqual(['undefined', 2, NOW + 1000]);
    expect(widget.log().console).toEqual([]);
  });

  test('a widget stopped by a limit comes back on retry', async () => {
    const widget = await start({ limits: { turnMs: 100 } });
    widget.dispatch('jsr.storage.set("a", 1); for (;;) {}');
    await widget.settled();
    expect(widget.state).toMatchObject({ status: 'failed', failure: { code: 'limit-time' } });
    widget.retry();
    expect(await valueOf(widget, 'jsr.storage.get("a")')).toBe(1);
  });

  test('a tap that waited behind a hung neighbour is handled after the restart, once', async () => {
    const hang = 'const list = Array(5e5).fill(1); for (;;) list.indexOf(2);';
    const culprit = await start({ limits: { turnMs: 100 } });
    const widget = await start();
    culprit.dispatch(hang);
    widget.touch();
    widget.dispatch('jsr.fa.emit("tapped")');
    await Promise.all([culprit.settled(), widget.settled()]);
    expect(culprit.state.failure.code).toBe('limit-time');
    expect(widget.log()).toMatchObject({ errors: [], messages: ['[widget Demo] tapped {}'] });
  });

  test('new source clears the errors and may emit afresh', async () => {
    const widget = await start({ source: 'jsr.fa.emit("one"); missing();' });
    widget.setSource('jsr.render({}); jsr.fa.emit("two");');
    await widget.settled();
    expect(widget.state.status).toBe('running');
    expect(widget.log()).toMatchObject({
      errors: [],
      messages: ['[widget Demo] one {}', '[widget Demo] two {}'],
    });
  });

  test("a change of flags restarts, and the user's choice replaces the manifest's for good", async () => {
    const options = {
      store: createMemoryStore(),
      source: app({ 'widget.js': CONSOLE }, { llm: true, keys: 'true' }),
    };
    const widget = await start(options);
    expect(widget.state.permissions).toEqual(['llm']);
    widget.setPermissions(['llm']);
    expect(widget.state.status).toBe('running');
    widget.setPermissions(['theme', 'network'], { save: true });
    expect(widget.state.status).toBe('starting');
    await widget.settled();
    expect((await start(options)).state.permissions).toEqual(['network', 'theme']);
  });
});

describe('past the limit of live widgets', () => {
  const limits = { liveWidgets: 2 };

  test('the one longest out of view sleeps, and wakes from its storage', async () => {
    const source = `${CONSOLE}; jsr.fa.emit('hello');`;
    const [first, second] = [await start({ limits }), await start({ limits, source })];
    await valueOf(second, 'jsr.storage.set("a", 1)');
    second.setVisible(false);
    first.setVisible(false);
    const third = await start({ limits });
    expect(statuses(first, second, third)).toEqual(['running', 'sleeping', 'running']);
    expect(second.state.tree).toEqual({ type: 'text', data: 'ready' });
    second.setVisible(true);
    expect(await valueOf(second, 'jsr.storage.get("a")')).toBe(1);
    expect(statuses(first, second, third)).toEqual(['sleeping', 'running', 'running']);
    expect(second.log().messages).toHaveLength(1);
  });

  test('one that sleeps in view wakes when another leaves the view', async () => {
    const widgets = [await start({ limits }), await start({ limits }), await start({ limits })];
    widgets[2].setVisible(false);
    await widgets[0].settled();
    expect(statuses(...widgets)).toEqual(['running', 'running', 'sleeping']);
  });

  test('a tap on a sleeping widget wakes it and is not lost', async () => {
    const widgets = [await start({ limits }), await start({ limits }), await start({ limits })];
    expect(statuses(...widgets)).toEqual(['sleeping', 'running', 'running']);
    widgets[0].touch();
    expect(await valueOf(widgets[0], 'jsr.fa.emit("tap")')).toEqual({ emitted: true });
  });
});

describe('what the host tells a widget', () => {
  test('the locale, a change of theme, and each new size', async () => {
    const source = `${CONSOLE}; jsr.onThemeChange((t) => console.log(t.bg)); jsr.onViewport((v) => console.log(v.width));`;
    const widget = await start({ source, locale: 'de' });
    for (const theme of ['light', 'dark', DARK_THEME]) widget.setTheme(theme);
    for (const width of [0, 300, 300]) widget.setViewport({ width, height: 200 });
    await widget.settled();
    expect(widget.log().console.map(({ text }) => text)).toEqual(['#070A10', '300']);
    widget.retry();
    expect(await valueOf(widget, '[jsr.locale, jsr.theme.isDark, jsr.viewport().width]')).toEqual([
      'de',
      true,
      300,
    ]);
  });

  test.each([
    ['app', 'null', 1],
    ['app', '() => true', 0],
    ['app', '() => 1', 1],
    ['app', '() => missing()', 1],
    ['chat', 'null', 0],
  ])('back on the %s surface with onBack = %s closes %i times', async (surface, handler, times) => {
    const widget = await start({ surface, source: `${CONSOLE}; jsr.onBack = ${handler};` });
    const close = vi.fn();
    widget.on('close', close);
    widget.back();
    await widget.settled();
    expect([widget.state.handlesBack, close.mock.calls.length]).toEqual([
      handler !== 'null',
      times,
    ]);
  });

  test.each([
    ['app', 1],
    ['chat', 0],
  ])('a key on the %s surface arrives %i times', async (surface, times) => {
    const widget = await start({ surface, source: `${CONSOLE}; jsr.onKey(console.log);` });
    widget.key({ key: 'a', code: 'KeyA', down: true, repeat: false });
    await widget.settled();
    expect(widget.log().console).toHaveLength(times);
  });
});

test('later errors are logged, and the widget goes on', async () => {
  const widget = await start();
  await valueOf(
    widget,
    'setTimeout(() => missing()); Promise.reject(new Error("stray")); jsr.showError("shown")',
  );
  await widget.advance(1);
  expect(codesOf(widget.log().errors).sort()).toEqual([
    'callback-throws',
    'show-error',
    'unhandled-rejection',
  ]);
  expect(widget.state.status).toBe('running');
});

test('nodes get new resources when the tile source changes, and only then', async () => {
  const widget = await start({ tileUrl: '/a/{z}/{x}/{y}.png', tileAttribution: 'Ours' });
  const { resources } = widget;
  widget.configure({ backends: {} });
  expect(widget.resources).toBe(resources);
  widget.configure({ tileUrl: '/b/{z}/{x}/{y}.png' });
  expect(widget.resources).toMatchObject({
    tileUrl: '/b/{z}/{x}/{y}.png',
    tileAttribution: 'Ours',
  });
});
