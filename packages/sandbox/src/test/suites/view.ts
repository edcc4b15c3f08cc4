import { describe, expect, test } from 'vitest';
import { runWidget } from '../run-widget.ts';

const COUNTER = `jsr.view({ count: 0, name: 'Ada' }, (state) => ({
  type: 'button', text: 'Count ' + state.count, onPressed: () => state.count++,
}));`;

const LIST = `jsr.view({ items: ['Milk', 'Eggs', 'Tea'] }, (state) => ({
  type: 'column',
  children: state.items.map((item) => ({
    type: 'row',
    children: [
      { type: 'text', data: item },
      { type: 'button', text: 'Delete', onPressed: () => (state.items = state.items.filter((it) => it !== item)) },
    ],
  })),
}));`;

async function open(source, stored = {}, options = {}) {
  const storage = new Map(Object.entries(stored));
  const widget = await runWidget(source, { target: 'web', storage, ...options });
  return Object.assign(widget, {
    tree: () => widget.trees.at(-1),
    tap: (payload) => widget.send(widget.tree().onPressed, payload),
    stored: () => Object.fromEntries(storage),
    messages: () => widget.errors.map(({ message }) => message),
  });
}

/** A widget of one button, whose text is its state as JSON. */
const withHandler = (defaults, handler, options) =>
  open(
    `jsr.view(${defaults}, (state) => ({ type: 'button', text: JSON.stringify(state), onPressed: ${handler} }))`,
    {},
    options,
  );

describe('the state of jsr.view', () => {
  test('is the defaults under the stored keys, and is exported', async () => {
    const widget = await open(COUNTER, { count: 4, extra: [1], gone: null });
    expect(widget.trees).toMatchObject([{ text: 'Count 4' }]);
    expect(widget.state).toEqual({ count: 4, name: 'Ada', extra: [1] });
    expect(widget).toMatchObject({ order: ['render'], errors: [], diagnostics: [] });
  });

  test('saves only the changed keys, before the tree', async () => {
    const widget = await open(COUNTER);
    await widget.tap();
    expect(widget.order).toEqual(['render', 'store count', 'render']);
    expect([widget.stored(), widget.state]).toEqual([{ count: 1 }, { count: 1, name: 'Ada' }]);
  });

  test.each([
    ['a nested change', '{ a: { list: [] } }', '() => state.a.list.push(1)', { a: { list: [1] } }],
    ['a new key', '{}', '() => (state.b = 2)', { b: 2 }],
    ['a deleted key', '{ a: 1 }', '() => delete state.a', { a: null }],
    ['the payload', '{ a: 1 }', '({ value }) => (state.a = value)', { a: 7 }],
    ['a returned state', '{ a: 1, b: 1 }', '() => ({ ...state, a: 2, c: 3 })', { a: 2, c: 3 }],
    ['returned keys', '{ a: 1, b: 1 }', 'async () => ({ b: await 2 })', { b: 2 }],
    ['no popped item', '{ a: 1, list: [{ a: 5 }] }', '() => state.list.pop()', { list: [] }],
    ['no assigned object', '{ a: 1 }', 'async () => (state.b = { a: 5 })', { b: { a: 5 } }],
    ['no other result', '{ a: 1 }', 'async () => ({ emitted: true })', {}],
  ])('takes %s', async (_name, defaults, handler, stored) => {
    const widget = await withHandler(defaults, handler);
    await widget.tap({ value: 7 });
    expect([widget.stored(), widget.errors]).toEqual([stored, []]);
  });

  test('can be reset to its defaults again and again', async () => {
    const widget = await open(`const START = { list: [] };
      jsr.view(START, (state) => ({ type: 'button', text: 'Go',
        onPressed: ({ reset }) => (reset ? Object.assign(state, START) : state.list.push(1)) }));`);
    for (const reset of [false, true, false, true]) await widget.tap({ reset });
    expect([widget.stored(), widget.errors]).toEqual([{ list: [] }, []]);
  });

  test.each(['Math.random()', 'Date.now()'])('keeps a default of %s', async (value) => {
    const source = `jsr.view({ at: ${value} }, (state) => ({ type: 'text', data: state.at }))`;
    const first = await open(source);
    const second = await open(source, first.stored(), { clock: { seed: 9, startTime: 5 } });
    expect(second.tree()).toEqual(first.tree());
  });

  test('is returned, with what is stored, for code outside the view', async () => {
    const widget = await open(
      `const state = jsr.view({ seconds: 0 }, () => ({ type: 'text', data: PREFIX + state.seconds }));
       const PREFIX = 'From ' + state.seconds + ': ';
       setInterval(() => state.seconds++, 1000);`,
      { seconds: 10 },
    );
    await widget.sandbox.advance(3000);
    expect([widget.tree().data, widget.stored()]).toEqual(['From 10: 13', { seconds: 13 }]);
  });

  test('has the writes that were made before a late start', async () => {
    const widget = await open(
      `jsr.storage.set('a', 2); setTimeout(() => jsr.view({}, () => ({ type: 'text' })), 5)`,
      { a: 1, b: 1, c: 1 },
    );
    await widget.send('state.sync', { key: 'b', value: 3 });
    await widget.sandbox.advance(5);
    expect(widget.state).toEqual({ a: 2, b: 3, c: 1 });
  });

  test('follows another tab or the agent, and writes nothing back', async () => {
    const widget = await open(COUNTER);
    await widget.send('state.sync', { key: 'count', value: 9 });
    expect([widget.tree().text, widget.state.count, widget.stored()]).toEqual(['Count 9', 9, {}]);
  });
});

describe('a view is drawn again', () => {
  test('at each step of an async handler, also for a plain variable', async () => {
    const widget = await open(
      `let busy = false;
       jsr.view({ got: '' }, (state) => ({ type: 'button', text: busy ? 'Wait' : 'Got ' + state.got,
         async onPressed() {
           busy = true;
           state.got = await jsr.fetchJson('u');
           await new Promise((resolve) => setTimeout(resolve, 100));
           busy = false;
         } }));`,
      {},
      { services: { fetchJson: () => 'it' } },
    );
    await widget.tap();
    expect([widget.tree().text, widget.stored()]).toEqual(['Wait', { got: 'it' }]);
    await widget.sandbox.advance(100);
    expect(widget.tree().text).toBe('Got it');
  });

  test('for the theme and the width, but not for a height that it never reads', async () => {
    const widget = await open(
      `jsr.onThemeChange(() => {}); jsr.view({}, () => ({ type: 'text', data: jsr.theme.text + jsr.breakpoint() }))`,
    );
    widget.sandbox.setTheme({ text: 'white ' });
    widget.sandbox.setViewport({ width: 900, height: 100 });
    await widget.sandbox.settled();
    const drawn = widget.trees.length;
    widget.sandbox.setViewport({ width: 900, height: 200 });
    await widget.sandbox.settled();
    expect([widget.tree().data, widget.trees.length]).toEqual(['white expanded', drawn]);
  });

  test('for its real width, after the narrowest', async () => {
    const widget = await open(`jsr.view({}, () => ({ type: 'text', data: jsr.viewport().width }))`);
    expect(widget.tree().data).toBe(320);
    widget.sandbox.setViewport({ width: 700, height: 100 });
    await widget.sandbox.settled();
    expect(widget.tree().data).toBe(700);
  });

  test('but not for ever, if it makes a call each time', async () => {
    const widget = await open(`jsr.view({}, () => (jsr.fa.emit('shown'), { type: 'text' }))`);
    expect(widget.calls).toHaveLength(2);
  });

  test('for the answer to a call that it makes once', async () => {
    const source = `let asked, data;
      jsr.view({}, () => ((asked ??= jsr.fetchJson('u').then((got) => (data = got))), { type: 'text', data }))`;
    const widget = await open(source, {}, { services: { fetchJson: () => 'it' } });
    expect(widget.tree().data).toBe('it');
  });

  test('but not over jsr.showError', async () => {
    const widget = await withHandler('{ a: 1 }', `() => { state.a++; jsr.showError('No luck') }`);
    await widget.tap();
    expect(JSON.stringify(widget.tree())).toContain('No luck');
    expect(widget.stored()).toEqual({ a: 2 });
  });
});

describe('a function handler', () => {
  test('works at any depth, under a readable id, in a node that is used again', async () => {
    const widget = await open(`
      const open = { type: 'orderCard', key: 'order', onOpen: () => console.log('opened') };
      jsr.view({}, () => ({ type: 'table', onRowTap() {}, columns: [{ format() {} }], rows: [
        ['Ada', { type: 'button', text: 'Edit', action() {} }, open],
        { name: 'Bo', edit: { type: 'button', text: 'Edit', action() {} } },
      ] }))`);
    const { onRowTap, columns, rows } = widget.tree();
    expect([onRowTap, rows[0][2].onOpen, columns]).toEqual([
      'table.onRowTap',
      'order.onOpen',
      [{}],
    ]);
    expect(rows[0][1].action).toMatch(/^button.action "Edit" in "Ada" #\w+$/);
    expect(rows[1].edit.action).toMatch(/^button.action "Edit" in "Bo" #\w+$/);
    await widget.send('order.onOpen');
    await widget.send('order.onOpen');
    expect(widget.lines()).toEqual(['opened', 'opened']);
  });

  test('is told from others that look the same', async () => {
    const widget = await open(`jsr.view({}, () => ({ type: 'row',
      children: [0, 1, 2].map((n) => ({ type: 'inkWell', onTap: () => console.log(n) })) }))`);
    for (const { onTap } of widget.tree().children) await widget.send(onTap);
    expect(widget.lines()).toEqual(['0', '1', '2']);
  });

  test('keeps its id while its row stays, and never deletes the row that took its place', async () => {
    const widget = await open(LIST);
    const before = widget.tree().children;
    await widget.send(before[0].children[1].onPressed);
    await widget.send(before[0].children[1].onPressed);
    expect(widget.tree().children).toEqual(before.slice(1));
  });

  test('is that of the tree that the user saw', async () => {
    const widget = await open(`jsr.view({ step: 1 }, (state) => {
      const { step } = state;
      return { type: 'button', text: 'Next', onPressed: () => (state.step = step + 1) };
    })`);
    const first = widget.tree();
    for (let taps = 0; taps < 3; taps++) widget.sandbox.dispatch(first.onPressed);
    await widget.sandbox.settled();
    widget.sandbox.dispatch(first.onPressed, {}, first);
    await widget.sandbox.settled();
    expect(widget.stored()).toEqual({ step: 2 });
  });

  test('sees all that was typed, though the tree has not caught up', async () => {
    const widget = await open(`jsr.view({ draft: '' }, (state) => {
      const { draft } = state;
      return { type: 'textField', value: draft, onChange: ({ value }) => (state.draft = value), onSubmit: () => console.log(draft) };
    })`);
    const { onChange, onSubmit } = widget.tree();
    for (const value of ['T', 'Te', 'Tea']) widget.sandbox.dispatch(onChange, { value });
    await widget.send(onSubmit);
    expect(widget.lines()).toEqual(['Tea']);
  });

  test('is found when the host has masked its text, of which a part is never shown', async () => {
    const widget =
      await open(`jsr.view({}, () => ({ type: 'row', children: ['sk-short', 'sk-'.repeat(20)].map(
      (text) => ({ type: 'button', text, onPressed: () => console.log(text.length) })) }))`);
    const [short, long] = widget.tree().children.map(({ onPressed }) => onPressed);
    expect(long).not.toContain('sk-');
    await widget.send(short.replace('sk-short', '***'));
    expect(widget.lines()).toEqual(['8']);
  });
});

describe('a mistake with jsr.view', () => {
  test.each([
    [
      'jsr.view(() => ({}))',
      'takes an object of defaults and a function, and got a function and nothing',
    ],
    ['jsr.view([], {})', 'got a list and an object'],
    ['jsr.view({}, () => { type: "text" })', 'returned nothing, not a node. Return a node'],
    ['jsr.view({}, async () => ({}))', 'returned a Promise, not a node. It cannot be async'],
    ["jsr.view({}, () => ({ type: 'switch', bind: true }))", 'bind takes the name of a key'],
    ['jsr.view({}, (state) => state.user.name)', "cannot read property 'name' of undefined"],
    ['jsr.view({ a: [{ at: new Date() }] }, () => ({}))', 'state.a[0].at is a Date, so it cannot'],
    ['jsr.view({}, () => jsr.render({}))', 'jsr.render cannot be used with jsr.view'],
    [`jsr.onEvent(() => {}); ${COUNTER}`, 'jsr.onEvent cannot be used with jsr.view'],
    [`${COUNTER} jsr.onEvent(() => {})`, 'jsr.onEvent cannot be used with jsr.view'],
    [COUNTER + COUNTER, 'jsr.view was called twice'],
  ])('fails the load: %s', async (source, message) => {
    const widget = await open(source);
    expect(widget.errors).toMatchObject([
      { code: 'boot-throws', message: expect.stringContaining(message) },
    ]);
    expect(JSON.stringify(widget.tree())).toContain('Widget error');
  });

  test.each([
    ['state.a = new Set()', 'state.a is a Set'],
    ['state.a = () => {}', 'state.a is a function'],
    ['state.a = {}; state.a.self = state.a', 'state.a.self contains itself'],
  ])('%s is told once, and the other keys are saved', async (change, message) => {
    const widget = await open(
      `jsr.view({ a: 1, b: 1 }, (state) => ({ type: 'button', onPressed() { ${change}; state.b++ } }))`,
    );
    await widget.tap();
    await widget.tap();
    expect(widget.messages()).toEqual([expect.stringContaining(message)]);
    expect(widget.stored()).toEqual({ b: 3 });
  });

  test.each(['() => { state.a++; null.x }', 'async () => { await state.a++; null.x }'])(
    'in the handler %s is told with its line, and what it changed is kept',
    async (handler) => {
      const widget = await withHandler('{ a: 1 }', handler);
      await widget.tap();
      expect(widget.errors).toMatchObject([{ code: 'handler-throws', line: 1 }]);
      expect(widget.stored()).toEqual({ a: 2 });
    },
  );

  test('a state that cannot be drawn keeps the last tree, and is not saved', async () => {
    const widget = await open(`jsr.view({ user: { name: 'Ada' } }, (state) => ({
      type: 'button', text: state.user.name, onPressed: () => (state.user = null) }))`);
    await widget.tap();
    expect(widget.errors).toMatchObject([{ code: 'handler-throws', line: 2 }]);
    expect([widget.tree().text, widget.stored()]).toEqual(['Ada', {}]);
  });

  test('changing the defaults in place of the state is told', async () => {
    const widget = await open(`const state = { count: 0 };
      jsr.view(state, () => ({ type: 'button', onPressed: () => state.count++ }))`);
    await widget.tap();
    expect(widget.messages()).toEqual([expect.stringContaining('holds only the defaults')]);
  });

  test('an action id in place of a function gets a diagnostic', async () => {
    const widget = await withHandler('{}', '"add"');
    await widget.send('dialogDismiss');
    expect(widget.diagnostics).toEqual([]);
    await widget.tap();
    expect(widget.diagnostics).toEqual(['no-event-handler']);
  });

  test('a tree that contains itself is an error, not a hang', async () => {
    const widget = await open(
      `const a = { type: 'row' }; a.children = [a, a]; jsr.view({}, () => a)`,
    );
    expect(widget.messages()).toEqual([expect.stringContaining('circular')]);
  });
});

test('on the fa target jsr.view works, with a diagnostic', async () => {
  const widget = await open(COUNTER, {}, { target: 'fa' });
  await widget.tap();
  expect([widget.tree().text, widget.diagnostics]).toEqual(['Count 1', ['differs-on-fa']]);
});
