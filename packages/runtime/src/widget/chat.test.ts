import { ChatSession } from '@fa-widget/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runWidget } from '../index.ts';
import { trialBoot } from '../review/trial-boot.ts';
import { codesOf, CONSOLE, refusalOf, start, valueOf } from '../test/start.ts';

const GREETER = `${CONSOLE}; jsr.fa.emit('hello');`;
const emit = async (widget, args = '"ping"') =>
  (await valueOf(widget, `jsr.fa.emit(${args})`)).emitted;

async function present(jsSource, { initialState, ...options } = {}) {
  const session = new ChatSession({ target: 'fa', ...options });
  session.startRun();
  const [result] = await session.runToolCalls([
    { id: 'call', name: 'dynamic_message', arguments: { title: 'Poll', jsSource, initialState } },
  ]);
  const widgetId = session.widgets[0]?.id;
  const sent = () => session.pending.map(({ text }) => text);
  return { session, result, sent, mount: () => start({ session, widgetId }) };
}

describe('emit', () => {
  test('formats the event, and needs a name', async () => {
    const widget = await start();
    for (const args of ['"vote", { pick: 2 }', '"a\\nb", [1]', '"c"']) await emit(widget, args);
    expect(widget.log().messages).toEqual([
      '[widget Demo] vote {"pick":2}',
      '[widget Demo] a b {}',
      '[widget Demo] c {}',
    ]);
    expect(await refusalOf(widget, 'jsr.fa.emit("")')).toEqual([
      'emit-no-name',
      'emit requires an event name',
    ]);
  });

  test('stops after five until the next touch', async () => {
    const widget = await start();
    const emitted = [];
    for (let count = 0; count < 6; count++) emitted.push(await emit(widget));
    expect(emitted).toEqual([true, true, true, true, true, false]);
    expect(codesOf(widget.log().diagnostics)).toEqual(['emit-rate-limited']);
    widget.touch();
    expect(await emit(widget)).toBe(true);
  });

  test('sends nothing from an app', async () => {
    const widget = await start({ surface: 'app' });
    expect(await emit(widget)).toBe(false);
    expect(widget.log()).toMatchObject({ messages: [], diagnostics: [{ code: 'emit-no-sink' }] });
  });

  test('is not repeated by a restart, even one during which the user touches the widget', async () => {
    const widget = await start({ source: GREETER });
    widget.retry();
    widget.touch();
    expect(await emit(widget)).toBe(true);
    expect(widget.log().messages).toEqual(['[widget Demo] hello {}', '[widget Demo] ping {}']);
    expect(codesOf(widget.log().diagnostics)).toEqual(['emit-on-replay']);
  });

  test('is not repeated when the restarted widget emits after reading its storage', async () => {
    const source = `${CONSOLE}; jsr.storage.get('a').then(() => jsr.storage.get('b')).then(() => jsr.fa.emit('hello'));`;
    const widget = await start({ source });
    widget.retry();
    widget.touch();
    await widget.settled();
    expect(widget.log().messages).toEqual(['[widget Demo] hello {}']);
  });

  test('is not repeated by a second mount or a replay', async () => {
    const { session, mount, sent } = await present(GREETER);
    (await mount()).dispose();
    await mount();
    expect(sent()).toEqual(['[widget Poll] hello {}']);
    await session.open(session.chatId, session.records());
    const replayed = await mount();
    expect(sent()).toEqual([]);
    replayed.touch();
    await emit(replayed);
    expect([sent(), session.widgets[0].eventCount]).toEqual([['[widget Poll] ping {}'], 2]);
  });
});

describe('in a chat session', () => {
  test('initialState becomes the storage once, and a replay keeps later writes', async () => {
    const { session, mount } = await present(CONSOLE, { initialState: { count: 2 } });
    const widget = await mount();
    expect(await valueOf(widget, 'jsr.storage.get("count")')).toBe(2);
    await valueOf(widget, 'jsr.storage.set("count", 3)');
    await session.open(session.chatId);
    expect(widget.state.status).toBe('disposed');
    expect((await mount()).storage()).toEqual({ count: 3 });
  });

  test('each distinct error reaches the agent once, and a retry does not re-arm it', async () => {
    const { mount, sent } = await present(
      `jsr.render({}); jsr.onEvent((id) => { throw new Error('bad ' + id); });`,
    );
    const widget = await mount();
    widget.dispatch('1');
    widget.dispatch('2');
    await widget.settled();
    widget.retry();
    widget.dispatch('3');
    await widget.settled();
    expect(codesOf(widget.log().errors)).toEqual(Array(3).fill('handler-throws'));
    expect(sent()).toEqual([
      expect.stringMatching(/reported a callback error:\n.*bad 1 \(widget.js, line 1/),
    ]);
  });

  test('overflow past 4 px is told once', async () => {
    const { mount, sent } = await present(CONSOLE);
    const widget = await mount();
    for (const overflowPx of [4, 40.4, 80])
      widget.reportOverflow({ overflowPx, viewportWidth: 320 });
    expect(sent()).toEqual([
      expect.stringContaining('viewport-overflow {"overflowPx":40,"viewportWidth":320}'),
    ]);
    expect((await mount()).state.overflowed).toBe(true);
  });

  test('an unknown id fails with its cause', async () => {
    const widget = runWidget({ session: new ChatSession(), widgetId: 'dm-x' });
    onTestFinished(() => widget.dispose());
    await widget.settled();
    expect(widget.state.failure).toEqual({
      code: 'boot-failed',
      message: 'The open chat has no widget with the id "dm-x".',
    });
  });
});

describe('the trial boot', () => {
  test.each([
    ['a syntax error', 'jsr.render({});\r\nvar a = ;', { line: 2, column: 9 }],
    ['a throw', '\n\nmissing();', { line: 3, message: expect.stringContaining('missing') }],
    ['a throw on the initial state', 'jsr.storage.get("n").then((n) => n.a.b);', { line: 1 }],
    ['a broken limit', 'for (;;) {}', { message: expect.stringContaining('100 ms') }],
  ])('finds %s', async (_, jsSource, failure) => {
    const request = { jsSource, initialState: { n: 1 } };
    expect(await trialBoot(request, { limits: { turnMs: 100 } })).toMatchObject(failure);
  });

  test.each([
    'setTimeout(() => missing());',
    'jsr.fetchJson("https://example.com").then(missing, missing); function missing() { throw 1; }',
    'jsr.showError("offline");',
  ])('passes %s', async (jsSource) => {
    expect(await trialBoot({ jsSource })).toBeNull();
  });

  test('leaves no trace', async () => {
    const source = `jsr.storage.get('n').then((n) => jsr.storage.set('n', n + 1)); ${GREETER}`;
    const { mount, sent } = await present(source, { trialBoot, initialState: { n: 0 } });
    expect(sent()).toEqual([]);
    expect((await mount()).storage()).toEqual({ n: 1 });
    expect(sent()).toEqual(['[widget Poll] hello {}']);
  });

  test('gives the model the place of the fault, and presents nothing', async () => {
    const { session, result } = await present('\nvar a = ;', { trialBoot });
    expect(JSON.stringify(result)).toContain('line 2, column 9');
    expect(session.widgets).toEqual([]);
  });

  test('ends on abort', async () => {
    const controller = new AbortController();
    const trial = trialBoot({ jsSource: '' }, controller);
    controller.abort(new Error('stopped'));
    await expect(trial).rejects.toThrow('stopped');
  });
});
