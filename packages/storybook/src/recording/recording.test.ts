import { Redactor } from '@fa-widget/core';
import {
  bootWidget,
  describeFailures,
  parseScenario,
  playScenario,
  runScenario,
} from '@fa-widget/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { EVERY_CONTROL, EVERY_LINE, EVERY_USE } from '../../../testing/src/test/every-control.ts';
import { finishRecording } from './finish-recording.ts';
import { Passwords } from './passwords.ts';
import { Recorder } from './recorder.ts';
import { secretsOf } from './scenario-secrets.ts';
import { watchWidget } from './watch-widget.ts';

/** Records `use`, and checks that the scenario passes as it would be saved. */
async function record(source, setup, use, options?) {
  const driver = await bootWidget(source, setup, options);
  onTestFinished(() => driver.dispose());
  const secrets = new Redactor(secretsOf(setup));
  const recorder = new Recorder(setup, new Passwords());
  watchWidget(driver.widget, { recorder, playing: false, passed: (ms) => recorder.passed(ms) });
  await use(driver);
  const { scenario, warning } = await finishRecording(
    source,
    recorder,
    driver.texts,
    secrets.redactJson,
  );
  const text = JSON.stringify(scenario);
  const result = await runScenario(source, parseScenario(text));
  expect(describeFailures(result)).toEqual([]);
  return { ...scenario, text, warning, result };
}

const widget = (nodes, handler) => `let said = 'Ready';
  const show = (text = said) => jsr.render({ type: 'column', children: [${nodes}, { type: 'text', data: said = String(text) }] });
  jsr.onEvent(async (action, payload) => { ${handler} }); show();`;
const GO = `{ type: 'button', text: 'Go', onPressed: 'go' }`;

test('every kind of control is recorded so that it sends the same again', async () => {
  const { steps, ...setup } = EVERY_USE;
  const recorded = await record(EVERY_CONTROL, setup, (driver) => playScenario(driver, { steps }));
  // Two edits of a field in a row are recorded as the last.
  const lines = EVERY_LINE.filter((line) => !line.includes('Zoë'));
  expect(recorded.result.console.map(({ text }) => text)).toEqual(lines);
});

test('steps name their controls, typing is one step, and idle time is left out', async () => {
  const nodes = `{ type: 'textField', hint: 'Name', onChange: 'name' }, ${GO},
    { type: 'button', text: 'Go', onPressed: 'other' }, { type: 'checkbox', label: 'Loud', value: false, onChanged: 'loud' }`;
  const { steps, warning } = await record(widget(nodes, 'show(action)'), {}, async (driver) => {
    for (const text of ['A', 'Ad', 'Ada']) await driver.type(text);
    await driver.advance(700);
    await driver.tap('Go', { nth: 2 });
    await driver.toggle('Loud');
    await driver.send('drag', { dx: 3 });
  });
  expect(steps).toEqual([
    { type: 'Ada', into: 'Name' },
    { tap: 'Go', nth: 2 },
    { toggle: 'Loud' },
    { event: 'drag', payload: { dx: 3 } },
  ]);
  expect(warning).toMatch(/^Step 4 has no name/);
});

describe('a form whose labels follow its controls', () => {
  const PARTS = {
    slider: `{ type: 'slider', value: guests, min: 1, max: 9, onChanged: 'guests' }`,
    field: `{ type: 'textArea', onChange: 'bio' }`,
    button: `{ type: 'button', text: 'Book', onPressed: 'book' }`,
  };
  const form = ({ slider, field, button }) => `let guests = 2, bio = '';
    const text = (data) => ({ type: 'text', data });
    const show = () => jsr.render({ type: 'column', children: [
      bio.length > 1 && text('Nice'), text('Guests: ' + guests), ${slider},
      text('Bio (' + bio.length + '/80)'), ${field}, ${button}].filter(Boolean) });
    jsr.onEvent((action, { value }) => {
      if (action === 'guests') guests = value;
      if (action === 'bio') bio = value;
      if (action === 'book') jsr.fa.emit('booked', { guests, bio });
      show();
    }); show();`;
  const recordForm = () =>
    record(form(PARTS), {}, async (driver) => {
      for (const guests of [3, 4, 5]) await driver.pick(guests);
      for (const text of ['A', 'Ad', 'Ada']) await driver.type(text);
      await driver.tap('Book');
    });

  test('is recorded by the labels at the start of each gesture', async () => {
    const { steps, warning } = await recordForm();
    expect(steps).toEqual([
      { pick: 5, from: 'Guests: 2' },
      { type: 'Ada', into: 'Bio (0/80)' },
      { tap: 'Book' },
    ]);
    expect(warning).toBeUndefined();
  });

  test.each(Object.keys(PARTS))('fails its recording once the %s is deleted', async (part) => {
    const { text } = await recordForm();
    const { failures } = await runScenario(form({ ...PARTS, [part]: 'null' }), parseScenario(text));
    expect(failures).toMatchObject([{ kind: 'step' }]);
  });
});

test('a step whose name cannot be found again falls back alone', async () => {
  const backends = { secrets: { get: () => 'Zq81 secret', set() {} } };
  const source = `const button = (text, onPressed) => ({ type: 'button', text, onPressed });
    jsr.onEvent((action) => jsr.fa.emit(action));
    jsr.secrets.get('k').then((name) => jsr.render({ type: 'row', children:
      [button(name ? 'Known' : 'New', 'first'), button('Go', 'second')] }));`;
  const use = (driver) => driver.tap('Known').then(() => driver.tap('Go'));
  const { steps, warning } = await record(source, {}, use, { backends });
  expect(steps).toMatchObject([{ event: 'first' }, { tap: 'Go' }]);
  expect(warning).toContain('Step 1 has no name');
});

test('time and held keys are kept when the widget depends on them', async () => {
  const source = `${widget(GO, '')} let from;
    jsr.onKey(({ down }) => { const held = Date.now() - from; from = Date.now(); if (!down) setTimeout(() => show(held), 500); });`;
  const recorded = await record(source, { surface: 'app' }, async (driver) => {
    await driver.press('arrowLeft', { hold: 120 });
    await driver.advance(600);
  });
  expect(recorded.steps).toEqual([{ key: 'arrowLeft', hold: 120 }, { wait: 600 }]);
});

test("the bridge's answers become mocks, in their order", async () => {
  const answers = [() => Response.json({ $delay: 1 }), () => Promise.reject(new Error('offline'))];
  const backends = { fetch: () => answers.shift()(), llm: { complete: () => 'Hello' } };
  const handler = `show(await jsr.fa.llm('Hi') + await jsr.fetchJson('https://api.example/São').then(JSON.stringify, String))`;
  const use = (driver) => driver.tap('Go').then(() => driver.tap('Go'));
  const recorded = await record(widget(GO, handler), { allow: ['network', 'llm'] }, use, {
    backends,
  });
  expect(recorded.warning).toBeUndefined();
  expect(recorded.mock).toEqual({
    fa: { llm: 'Hello' },
    fetch: {
      'https://api.example/S%C3%A3o': {
        $sequence: [{ $resolve: { $delay: 1 } }, { $reject: 'offline' }],
      },
    },
  });
});

test.each([
  ['a saved key', { keys: { K: 'Zq81 secret' } }, `(await jsr.fa.keys.get('K')).value`],
  [
    'a scripted prompt',
    { secretPrompt: { value: 'Zq81 secret' } },
    `(await jsr.fa.keys.request('K')).value`,
  ],
  [
    'a mocked key',
    { mock: { fa: { 'keys.get': { name: 'K', value: 'Zq81 secret' } } } },
    `(await jsr.fa.keys.get('K')).value`,
  ],
  [
    "the widget's own secret",
    { mock: { fa: { 'secrets.get': 'Zq81 secret' } } },
    `await jsr.secrets.get('k')`,
  ],
])('%s is in no recording', async (_, setup, secret) => {
  const handler = `const key = ${secret};
    const answer = await jsr.fetchJson('https://api.example/?key=' + encodeURIComponent(key));
    jsr.fa.emit('got', answer); show(answer.echo);`;
  const backends = { fetch: () => Response.json({ echo: 'Zq81 secret' }) };
  const allowed = { ...setup, allow: ['keys', 'network'] };
  const recorded = await record(widget(GO, handler), allowed, (driver) => driver.tap('Go'), {
    backends,
  });
  expect(recorded.text).not.toContain('Zq81');
  expect(recorded.warning).toBeUndefined();
  expect(recorded.expect.messages).toEqual(['[widget Widget] got {"echo":"***"}']);
});

test('a password is left out, with a warning if the widget depends on it', async () => {
  const field = `{ type: 'textField', hint: 'PIN', obscure: true, onChange: 'pin' }`;
  const source = widget(field, `show(payload.value === '481' ? 'Open' : 'Shut')`);
  const recorded = await record(source, {}, (driver) => driver.type('481'));
  expect(recorded.steps).toEqual([{ type: '729', into: 'PIN' }]);
  expect(recorded.warning).toContain('may depend on the value of a secret');
});

const typeSlowly = async (driver, text, into) => {
  for (let end = 1; end <= text.length; end++) await driver.type(text.slice(0, end), { into });
};
const secretField = (hint) =>
  `{ type: 'textField', hint: '${hint}', obscure: true, onChange: '${hint}' }`;

test('a password is replayed as a made-up one of its shape, and none of it is saved', async () => {
  const handler = `const { value } = payload;
    const { echo } = await jsr.fetchJson('https://api.example/?p=' + encodeURIComponent(value));
    await jsr.fa.llm('Rate:' + value);
    show(/^(?=.*[A-Z])(?=.*\\d)(?=.*\\W).{8}$/.test(echo) ? 'Strong' : 'Too weak');`;
  const backends = {
    fetch: (url) => Response.json({ echo: new URL(url).searchParams.get('p') }),
    llm: { complete: ({ messages }) => messages[0].content },
  };
  const recorded = await record(
    widget(secretField('Word'), handler),
    { allow: ['network', 'llm'] },
    (driver) => typeSlowly(driver, 'Hunt&r42'),
    { backends },
  );
  expect(recorded.steps).toEqual([{ type: 'Qzkv#m38', into: 'Word' }]);
  expect(recorded.warning).toBeUndefined();
  expect(recorded.expect.texts).toEqual(['Strong']);
  expect(recorded.mock).toEqual({
    fetch: { 'https://api.example/?p=Qzkv%23m38': { echo: 'Qzkv#m38' } },
    fa: { llm: 'Rate:Qzkv#m38' },
  });
});

test.each([
  ['letmein1', 'Same'],
  ['letmeon1', 'Other'],
])('a password repeated as %s is still the %s', async (again, verdict) => {
  const fields = `${secretField('New')}, ${secretField('Again')}`;
  const handler = `globalThis[action] = payload.value; show(New === globalThis.Again ? 'Same' : 'Other')`;
  const recorded = await record(widget(fields, handler), {}, async (driver) => {
    await typeSlowly(driver, 'letmein1', 'New');
    await typeSlowly(driver, again, 'Again');
  });
  expect(recorded.expect.texts).toEqual([verdict]);
  expect(recorded.text).not.toContain('let');
});

test('an error that the author provoked is expected', async () => {
  const recorded = await record(widget(GO, `throw new Error('Boom')`), {}, (driver) =>
    driver.tap('Go'),
  );
  expect(recorded.expect.errors).toMatchObject([{ message: expect.stringContaining('Boom') }]);
});
