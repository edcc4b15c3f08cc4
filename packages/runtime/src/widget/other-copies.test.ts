import { ChatSession, createMemoryStore } from '@fa-widget/core';
import { describe, expect, test } from 'vitest';
import { codesOf, start } from '../test/start.ts';

/** Takes every action for a tap, as models write it. */
const counter = (extra = '') => `
  let count = 0;
  const draw = () => jsr.render({ type: 'button', text: 'Count ' + count, onPressed: 'add' });
  jsr.onEvent((action, payload) => {
    ${extra}
    jsr.storage.set('count', ++count);
    jsr.fa.emit('counted', { count });
    draw();
  });
  draw();
  jsr.storage.get('count').then((saved) => { count = saved ?? 0; draw(); });`;

const VIEW = `jsr.view({ count: 0 }, (s) => ({ type: 'button', text: 'Count ' + s.count, onPressed: () => s.count++ }))`;

const shown = (widget) => widget.state.tree.text;

async function twoCopies(source, target) {
  const options = { source, target, id: 'counter', store: createMemoryStore() };
  const copies = [await start(options), await start(options)];
  async function settle() {
    for (let before; before !== JSON.stringify(copies.map((copy) => copy.storage()));) {
      before = JSON.stringify(copies.map((copy) => copy.storage()));
      for (const copy of [...copies, ...copies]) await copy.settled();
    }
  }
  async function tap(copy) {
    copy.touch();
    copy.dispatch(copy.state.tree.onPressed);
    await settle();
  }
  return { copies, tap, settle };
}

describe('on web, a source that does not name state.sync', () => {
  test('does not get it, and catches up when it is next shown', async () => {
    const {
      copies: [one, other],
      tap,
      settle,
    } = await twoCopies(counter(), 'web');
    await tap(one);
    expect([shown(one), shown(other)]).toEqual(['Count 1', 'Count 0']);
    other.setVisible(true);
    await settle();
    expect(shown(other)).toBe('Count 1');
    expect([...one.log().messages, ...other.log().messages]).toHaveLength(1);
  });

  test('catches up before it takes a tap', async () => {
    const {
      copies: [one, other],
      tap,
    } = await twoCopies(counter(), 'web');
    for (const copy of [one, other, one, other]) await tap(copy);
    expect(shown(other)).toBe('Count 4');
  });

  test("is not restarted at a tap by another copy's timer", async () => {
    const ticking = `setInterval(() => jsr.storage.set('now', Date.now()), 1000); ${counter()}`;
    const {
      copies: [one, other],
      tap,
    } = await twoCopies(ticking, 'web');
    const restarts = [];
    one.on('restart', (restart) => restarts.push(restart));
    await other.advance(1000);
    await tap(one);
    expect(restarts).toEqual([]);
  });
});

test('a view follows at once', async () => {
  const {
    copies: [one, other],
    tap,
  } = await twoCopies(VIEW, 'web');
  await tap(one);
  expect(shown(other)).toBe('Count 1');
});

test.each([
  ['fa', counter('count = payload.value ?? count;')],
  ['web', counter("if (action === 'state.sync') count = payload.value;")],
])('on %s, an endless echo is cut off with a diagnostic', async (target, source) => {
  const { copies, tap } = await twoCopies(source, target);
  await tap(copies[0]);
  expect(copies[0].storage().count).toBeLessThanOrEqual(6);
  expect(codesOf(copies[0].log().diagnostics)).toContain('sync-echo');
});

test('a copy that answers each change with one write of its own is not cut off', async () => {
  const derives = `if (action === 'state.sync') return payload.key === 'count' && jsr.storage.set('seen', payload.value);`;
  const { copies, tap } = await twoCopies(counter(derives), 'web');
  for (let taps = 0; taps < 10; taps++) await tap(copies[0]);
  expect(copies[0].storage()).toEqual({ count: 10, seen: 10 });
  expect(copies.flatMap((copy) => copy.log().diagnostics)).toEqual([]);
});

describe('the agent', () => {
  async function presented(jsSource, target = 'web') {
    const session = new ChatSession({ target });
    session.startRun();
    await session.tools[0].execute({ title: 'Counter', jsSource });
    const widgetId = session.widgets[0].id;
    return { session, widgetId, widget: await start({ session, widgetId }) };
  }

  test('reads what the user has just done', async () => {
    const { session, widgetId, widget } = await presented(VIEW);
    widget.dispatch(widget.state.tree.onPressed);
    const state = { count: 1 };
    expect(await session.readWidget(widgetId)).toEqual({
      storage: state,
      state,
      texts: ['Count 1'],
    });
  });

  test("reads a widget that waits for a call, and not the widget's own secret", async () => {
    const { session, widgetId, widget } = await presented(`
      jsr.secrets.set('pin', 'open-sesame').then(() => jsr.render({ type: 'text', data: 'open-sesame' }));
      jsr.onEvent(() => jsr.fa.llm('Hi'));`);
    widget.setPermissions(['llm']);
    widget.configure({ mocks: { llm: () => new Promise(() => {}) } });
    await widget.settled();
    widget.dispatch('ask');
    expect((await session.readWidget(widgetId)).texts).toEqual(['***']);
  });

  test.each([
    ['a view', VIEW, 'web'],
    ['a handler that takes any action for a tap', counter(), 'web'],
    ['such a handler on fa', counter(), 'fa'],
  ])('gives new data to %s', async (_, source, target) => {
    const { session, widgetId } = await presented(source, target);
    await session.updateWidget(widgetId, { state: { count: 7 } });
    expect((await session.readWidget(widgetId)).texts).toEqual(['Count 7']);
    expect(session.pending).toEqual([]);
  });

  test('changes the source, and no tree without the state is shown on the way', async () => {
    const { session, widgetId, widget } = await presented(`${counter()}; jsr.fa.emit('hello')`);
    widget.dispatch('add');
    await widget.settled();
    const texts = new Set();
    widget.on('change', () => texts.add(shown(widget)));
    await session.updateWidget(widgetId, { edits: [{ find: "'Count '", replace: "'Laps '" }] });
    await widget.settled();
    expect([...texts]).toEqual(['Count 1', 'Laps 1']);
    expect(session.pending).toHaveLength(2);
  });
});

test.each([
  ['web', 'chat', ['back']],
  ['web', 'app', []],
  ['fa', 'chat', []],
])('on %s, in a %s, the action back gives the handler %j', async (target, surface, heard) => {
  const source = "jsr.render({ type: 'text' }); jsr.onEvent((action) => console.log(action))";
  const widget = await start({ source, target, surface });
  widget.dispatch('back');
  await widget.settled();
  expect(widget.log().console.map(({ text }) => text)).toEqual(heard);
});
