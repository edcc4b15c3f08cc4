import { readdirSync, readFileSync } from 'node:fs';
import { SecretStore } from '@fa-widget/core';
import { describe, expect, test } from 'vitest';
import { start } from '../test/start.ts';
import { reviewWidget } from './review.ts';

const review = (jsSource, { target = 'web', initialState, ...options } = {}) =>
  reviewWidget({ title: 'Demo', jsSource, target, initialState }, options);

const column = (...nodes) => `({ type: 'column', children: [${nodes.join(', ')}] })`;
const view = (state, ...nodes) => `jsr.view(${state}, (s) => ${column(...nodes)});`;
const draw = (...nodes) => `jsr.render(${column(...nodes)});`;
const button = (text, onPressed) => `{ type: 'button', text: '${text}', onPressed: ${onPressed} }`;
const text = (data) => `{ type: 'text', data: ${data} }`;
const asking = (actions) =>
  view(
    '{}',
    button('Delete', '() => { s.asks = true; }'),
    `s.asks && { type: 'dialog', title: 'Sure?', actions: [${actions}], onDismiss() { s.asks = false; } }`,
  );
const linesOf = ({ findings }) => findings.split('\n').slice(1);

describe('refuses', () => {
  test.each([
    ['no UI', 'let x = 1', /^jsSource ran, but drew nothing and waits for nothing\./],
    ['a timer that never draws', 'setInterval(() => {}, 500)', /drew nothing/],
    [
      'an unknown type',
      draw("{ type: 'colum' }"),
      'it draws what cannot be shown. At root.children[0]: No node has the type "colum". Did you mean column?',
    ],
    [
      'an unknown type on the second screen',
      view('{}', `s.on ? { type: 'nope' } : ${button('Next', '() => { s.on = true; }')}`),
      /^after tapping the button "Next", it draws/,
    ],
    [
      'a throw from a button',
      `${draw(button('Save', "'save'"))}\njsr.onEvent(() => saveAll());`,
      /^tapping the button "Save" failed at line 2, column \d+: ReferenceError: 'saveAll' is not defined$/,
    ],
    [
      'a throw from the last of several controls that each leave the screen',
      view(
        '{}',
        `...(s.done ? [] : [1, 2, 3].map((n) => ({ type: 'button', text: 'Answer ' + n, onPressed() { s.done = true; if (n === 3) null.x; } })))`,
      ),
      /^tapping the button "Answer 3" failed/,
    ],
    [
      'a throw that needs a filled field',
      view(
        '{}',
        button('Add', '() => { if (s.draft) s.items.push(1); }'),
        "{ type: 'textField', hint: 'Item', onChange: (p) => { s.draft = p.value; } }",
      ),
      /^tapping the button "Add" failed/,
    ],
    [
      'a throw from a slider',
      view('{}', "{ type: 'slider', max: 9, onChange: (p) => p.value.trim() }"),
      /^setting the slider at root.children\[0\] to 9 failed .*p.value.trim is not a function/,
    ],
    [
      'a throw in a timer',
      `${draw()}\nsetTimeout(() => null.x, 900);`,
      /^a timer failed at line 2/,
    ],
    [
      'a throw in a timer that a control starts',
      view('{}', button('Start', '() => { setInterval(() => null.x, 1000); }')),
      /^a timer, after tapping the button "Start", failed/,
    ],
    [
      'a throw after an emit',
      view('{}', button('Send', "async () => { await jsr.fa.emit('sent'); null.x; }")),
      /^tapping the button "Send" failed/,
    ],
    [
      'a throw from a control that follows one which waits',
      view('{}', button('Ask', "() => jsr.fa.llm('Hi')"), button('Clear', '() => null.x')),
      /^tapping the button "Clear" failed/,
    ],
    ['an endless loop', view('{}', button('Go', '() => { for (;;); }')), /"Go" failed.*turnMs/],
  ])('%s', async (_, source, reason) => {
    expect((await review(source)).refusal).toMatch(reason);
  });

  test('a source that does not load, as it does with the review off', async () => {
    const failure = { message: 'Error: no', line: 2, column: expect.any(Number) };
    for (const on of [true, false])
      expect(await review('\nthrow new Error("no")', { review: on })).toEqual(failure);
  });

  test('nothing else with the review off', async () => {
    expect(await review('let x = 1', { review: false })).toBeNull();
  });
});

describe('lets pass', () => {
  const EXAMPLES = new URL('../../../../examples/', import.meta.url);
  const examples = ['widgets/', 'chat/widgets/'].flatMap((folder) =>
    readdirSync(new URL(folder, EXAMPLES), { recursive: true })
      .filter((file) => (folder === 'widgets/' ? /^[^/]+\/widget\.js$/ : /\.js$/).test(file))
      .map((file) => folder + file),
  );

  test.each(examples)('the example %s', async (file) => {
    const { findings, ...fault } =
      (await review(readFileSync(new URL(file, EXAMPLES), 'utf8'))) ?? {};
    expect(fault, findings).toEqual({});
  });

  test.each([
    [
      'a widget that waits for a call',
      `jsr.fetchJson('https://a.example').then(() => { ${draw()} })`,
    ],
    [
      'one that waits for a permission',
      `jsr.fa.call('calendar.events', {}).then(() => { ${draw()} })`,
    ],
    ['one that draws after three seconds', `setTimeout(() => { ${draw()} }, 3000)`],
    ['one that polls', `${draw()} setInterval(() => jsr.fetchJson('https://a.example'), 5)`],
    [
      'a list whose rows delete themselves',
      `const rows = [{ n: 1 }, { n: 2 }, { n: 3 }];
       const show = () => jsr.render({ type: 'column', children: rows.map((row, at) => ({ type: 'button', text: 'Delete ' + row.n, onPressed: 'del', payload: { at } })) });
       jsr.onEvent((id, { at }) => { if (id === 'del') console.log(rows.splice(at, 1)[0].n); show(); }); show();`,
    ],
    [
      'a button behind a dialog that the first one opens',
      view(
        '{ o: {} }',
        button('Open', '() => { s.o = null; }'),
        button('Read', '() => s.o.x'),
        "!s.o && { type: 'dialog', title: 'Hi', actions: [{ label: 'OK', onTap() { s.o = {}; } }] }",
      ),
    ],
    [
      'a button that is off until a field is filled',
      view(
        '{}',
        "{ type: 'textField', onChange: (p) => { s.v = p.value; } }",
        button('Send', 's.v ? () => {} : undefined'),
      ),
    ],
    [
      'a choice that is already made',
      `let unit = 'C'; const show = () => { ${draw(text('unit'), button('C', "'celsius'"), button('F', "'fahrenheit'"))} };
       jsr.onEvent((id) => { unit = id[0].toUpperCase(); show(); }); show();`,
    ],
    ['a quiz on JavaScript', draw(text("'What is typeof NaN?'"), text("'undefined'"))],
    [
      'an error that answers a value',
      `${draw(button('Go', "'go'"))} jsr.onEvent((id) => id === 'go' && jsr.showError('Too few'))`,
    ],
    ['a dialog that its action drops', asking("{ label: 'Yes', onTap() { s.asks = false; } }")],
    ['a dialog whose action leaves that to onDismiss', asking("{ label: 'Close' }")],
  ])('%s', async (_, source) => {
    expect(await review(source)).toBeNull();
  });

  test("an embedder's own component", async () => {
    const extensions = {
      components: { orderCard: { tag: 'shop-order', description: 'An order.' } },
    };
    expect(await review(draw("{ type: 'orderCard' }"), { extensions })).toBeNull();
  });
});

describe('presents, and tells of', () => {
  test.each([
    [draw(text("'Total ' + 1 * 'a'")), /^- The widget shows NaN, in "Total NaN"\. Convert/],
    [draw(text("'Hi ' + {}.name")), /shows undefined, in "Hi undefined"/],
    [
      view(
        "{ v: '' }",
        "{ type: 'textField', hint: 'Name', onChange: (p) => { s.v = p; } }",
        text('`${s.v}`'),
      ),
      /shows \[object Object\].* after typing "12" into the textField "Name"/,
    ],
    [view('{}', "{ type: 'button', text: 'Save' }"), /^- Nothing handles the button "Save"\./],
    [draw(button('Save', "'save'")), /the widget has no event handler/],
    [
      `${draw(button('Save', "'save'"))} jsr.onEvent((id) => id === 'store' && console.log(1))`,
      /^- Tapping the button "Save" does nothing\. Answer its action 'save'/,
    ],
    [
      asking("{ label: 'Yes', onTap() { s.done = true; } }"),
      /^- The action "Yes" closes its dialog but leaves it in the tree/,
    ],
    [draw("{ type: 'container', width: 900 }"), /width of a container is 900 px/],
    [
      draw("{ type: 'row', children: [1, 2, 3].map(() => ({ type: 'sizedBox', width: 150 })) }"),
      /fixed widths in a row add up to 450 px/,
    ],
    ["jsr.showError('No data')", /opens with jsr.showError.*No data/],
    [
      `let data; jsr.fetchJson('https://a.example').then((d) => (data = d)); ${view('{}', button('More', '() => data.next'))}`,
      /^- Before fetchJson had answered, tapping the button "More" failed/,
    ],
    [
      draw("...Array.from({ length: 62 }, (_, n) => ({ type: 'container', color: 'shade' + n }))"),
      /is not a colour/,
    ],
  ])('%s', async (source, finding) => {
    expect(linesOf(await review(source))).toEqual([expect.stringMatching(finding)]);
  });

  test('the worst first, within 1,200 characters, and how many are left out', async () => {
    const props =
      "...Array.from('abcdefghijklmnopqrst', (c) => ({ type: 'text', data: 'x', ['zzz' + c]: 1 }))";
    const outcome = await review(draw(props, text('`${{}}`')));
    const lines = linesOf(outcome);
    expect(outcome.findings.length).toBeLessThanOrEqual(1200);
    expect(lines[0]).toMatch('[object Object]');
    expect(lines.at(-1)).toBe(`- And ${21 - (lines.length - 1)} more.`);
  });
});

test('a secret is masked before a long error is cut', async () => {
  const secrets = new SecretStore();
  const secret = 'sk-abcdefghijklmnopqrstuvwxyz';
  secrets.mask(secret);
  const source = view(
    '{}',
    button('Go', `() => { throw new Error('.'.repeat(280) + '${secret}'); }`),
  );
  expect((await review(source, { secrets })).refusal).toMatch(/\.\*\*\*$/);
});

test('a review of a widget whose every control is slow ends', async () => {
  const slow = `...Array.from({ length: 500 }, (_, n) => ({ type: 'button', text: 'B' + n, onPressed() { for (let i = 0; i < 1e7; i++); } }))`;
  expect(await review(view('{}', slow), { limits: { turnMs: 60_000 } })).toBeNull();
}, 20_000);

test("a review takes no live widget's engine", async () => {
  const limits = { liveWidgets: 1 };
  const widget = await start({ limits });
  await review(draw(), { limits });
  expect(widget.state.status).toBe('running');
});

test('an abort ends a review', async () => {
  const controller = new AbortController();
  const outcome = review(draw(), { signal: controller.signal });
  controller.abort(new Error('Stopped'));
  await expect(outcome).rejects.toThrow('Stopped');
});
