import { afterEach, describe, expect, test, vi } from 'vitest';
import { bootWidget, describeFailures, runScenario } from '../index.ts';
import { EVERY_CONTROL, EVERY_LINE, EVERY_USE } from '../test/every-control.ts';

const COUNTER = `
let count = 0;
const render = () => {
  jsr.exportState({ count, unit: 'taps' });
  jsr.render({ type: 'column', children: [
    { type: 'text', data: 'Count: ' + count },
    { type: 'button', text: 'Add', onPressed: 'add' },
  ] });
};
jsr.onEvent(() => { jsr.storage.set('count', ++count); jsr.fa.emit('added', { count }); render(); });
jsr.storage.get('count').then((saved) => { count = saved ?? 0; render(); });`;

/** Shows how `call` came out, at boot and at each action. */
const showing = (call) => `
const show = (value) => jsr.render({ type: 'text', data: JSON.stringify(value) });
const go = async () => { show('busy'); try { show(await (${call})); } catch (error) { show(error.message); } };
jsr.onEvent(go); go();`;

const drivers = [];
const boot = async (...given) => drivers[drivers.push(await bootWidget(...given)) - 1];
const shown = (driver) => JSON.parse(driver.texts[0]);
const failuresOf = async (...given) => describeFailures(await runScenario(...given));

afterEach(() => {
  for (const driver of drivers.splice(0)) driver.dispose();
  vi.unstubAllGlobals();
});

describe('driving', () => {
  test('a tap changes texts, state and storage, and sends a message', async () => {
    const widget = await boot(COUNTER, { title: 'Counter', initialState: { count: 4 } });
    await widget.tap('Add');
    await widget.restart();
    expect(widget.texts).toEqual(['Count: 5', 'Add']);
    expect(widget.state).toEqual({ count: 5, unit: 'taps' });
    expect(widget.storage).toEqual({ count: 5 });
    expect(widget.messages).toEqual(['[widget Counter] added {"count":5}']);
  });

  test('every kind of control can be operated', async () => {
    const result = await runScenario(EVERY_CONTROL, EVERY_USE);
    expect(describeFailures(result)).toEqual([]);
    expect(result.console.map(({ text }) => text)).toEqual(EVERY_LINE);
  });

  test('a tap goes to the control that shows the text, not to one with it as a tooltip', async () => {
    const widget = await boot(`
      jsr.onEvent((id) => jsr.fa.emit(id));
      jsr.render({ type: 'row', children: [
        { type: 'iconButton', icon: 'delete', tooltip: 'Remove', onPressed: 'ask' },
        { type: 'button', text: 'Remove', onPressed: 'confirm' },
      ] });`);
    await widget.tap('Remove');
    await widget.tap('Remove', { nth: 1 });
    expect(widget.messages).toEqual(['[widget Widget] confirm {}', '[widget Widget] ask {}']);
  });

  test('a failed query says what was there', async () => {
    const widget = await boot(COUNTER);
    await expect(widget.tap('Ad')).rejects.toThrow(
      'There is no control named "Ad". Did you mean "Add"?\nThere are: "Add".',
    );
    await expect(widget.tap('Count: 0')).rejects.toThrow('nothing round it takes a tap');
    await expect(widget.type('x')).rejects.toThrow('The widget shows "Count: 0", "Add".');
    await expect(widget.press('a')).rejects.toThrow('Only an app gets key presses.');
    const all = await boot(EVERY_CONTROL, { surface: 'app' });
    await expect(all.tap('Twin')).rejects.toThrow('Choose with "nth", from 1 to 2.');
    await expect(all.press('arowLeft')).rejects.toThrow('Did you mean "arrowLeft"?');
  });

  test('more messages are kept than the log holds', async () => {
    const widget = await boot(COUNTER);
    for (let taps = 0; taps < 205; taps++) await widget.tap('Add');
    expect(widget.messages).toHaveLength(205);
  });

  test('the scenario sets time, zone, locale, theme and viewport', async () => {
    const widget = await boot(
      showing('[new Date().getHours(), (1.5).toLocaleString(), jsr.theme.isDark, jsr.viewport()]'),
      {
        ...{ startTime: '2027-03-08T09:00:00Z', timeZone: 'Asia/Tokyo', locale: 'de' },
        ...{ theme: 'dark', viewport: { width: 300 }, heightHint: 9000 },
      },
    );
    await widget.send('again');
    expect(shown(widget)).toMatchObject([18, '1,5', true, { width: 300, height: 560 }]);
  });

  test('a seed repeats its random numbers', async () => {
    const draw = async (seed) => shown(await boot(showing('Math.random()'), { seed }));
    expect(await draw(7)).toBe(await draw(7));
    expect(await draw(7)).not.toBe(await draw(8));
  });
});

describe('mocks', () => {
  const URL = 'https://example.test/São Paulo';
  const FETCHING = showing(`jsr.fetchJson('${URL}')`);

  test('answer in sequence, late or with a rejection, and the last repeats', async () => {
    const answers = { $sequence: [{ n: 1 }, { $reject: 'offline', $delay: 500 }, { $resolve: 3 }] };
    const widget = await boot(FETCHING, {
      allow: ['network'],
      mock: { fetch: { [URL]: answers } },
    });
    expect(shown(widget)).toEqual({ n: 1 });
    await widget.send('again');
    await widget.advance(499);
    expect(shown(widget)).toBe('busy');
    await widget.advance(1);
    expect(shown(widget)).toBe('fetchJson failed for example.test: offline');
    await widget.send('again');
    await widget.send('again');
    expect(shown(widget)).toBe(3);
  });

  test('a request without a mock is not sent, unless the run allows it', async () => {
    const fetch = vi.fn(async () => new Response('"live"'));
    vi.stubGlobal('fetch', fetch);
    const { diagnostics } = await runScenario(FETCHING, { allow: ['network'] });
    expect(fetch).not.toHaveBeenCalled();
    expect(diagnostics).toMatchObject([{ code: 'mock-missing' }]);
    expect(shown(await boot(FETCHING, { allow: ['network'] }, { network: true }))).toBe('live');
  });

  test('a service is refused without its flag, and needs a mock or the fakes', async () => {
    const source = showing(`jsr.fa.llm('Hi')`);
    const mock = { fa: { llm: 'Hello' } };
    expect(shown(await boot(source, { mock }))).toContain('permission is disabled');
    expect(shown(await boot(source, { allow: ['llm'], mock }))).toBe('Hello');
    const codes = async (scenario) =>
      (await runScenario(source, scenario)).diagnostics.map(({ code }) => code);
    expect(await codes({ allow: ['llm'] })).toEqual(['mock-missing']);
    expect(await codes({ allow: ['llm'], mock: { fakes: true } })).toEqual([]);
  });

  test('a home method may be mocked by its homekit name', async () => {
    const scenario = { allow: ['homekit'], mock: { fa: { 'homekit.listDevices': 'lamp' } } };
    expect(shown(await boot(showing(`jsr.fa.homekit('listDevices')`), scenario))).toBe('lamp');
  });

  test('the secret prompt follows its script, and no output holds the value', async () => {
    const source = showing(`jsr.fa.keys.request('API_KEY', 'For the test')`);
    const secretPrompt = ['decline', { value: 'canary-1234' }];
    const result = await runScenario(source, {
      ...{ allow: ['keys'], secretPrompt },
      steps: [
        { expect: { texts: ['"the user declined to provide API_KEY"'] } },
        { event: 'again' },
      ],
      expect: { texts: ['canary-1234'] },
    });
    expect(result.calls.map(({ status }) => status)).toEqual(['rejected', 'resolved']);
    expect(result.failures).toHaveLength(1);
    expect(JSON.stringify(result)).not.toContain('canary');
  });

  test('the user may refuse a saved key', async () => {
    const scenario = { allow: ['keys'], keys: { API_KEY: 'canary-1234' }, consent: false };
    const widget = await boot(showing(`jsr.fa.keys.get('API_KEY')`), scenario);
    expect(shown(widget)).toBe('the user declined to provide API_KEY');
  });
});

describe('expectations', () => {
  const BUSY = `${COUNTER}
    console.log('hello there');
    jsr.scene3d.create('stage', { fov: 40 });
    jsr.fa.llm('Hi').catch(() => {});`;
  const steps = [{ tap: 'Add' }];

  test.each([
    ['messages', ['[widget Widget] added {"count":1}'], []],
    ['texts', ['Count: 1'], ['Count']],
    ['absentTexts', ['Count: 0'], ['Add']],
    ['state', { count: 1 }, { count: '1' }],
    ['storage', { count: 1 }, { other: 1 }],
    ['calls', [{ method: 'llm', args: { prompt: 'Hi' }, status: 'rejected' }], []],
    ['calls', [{ method: 'llm' }, { method: 'emit' }], [{ method: 'emit' }, { method: 'llm' }]],
    ['callCounts', { llm: 1, fetchJson: 0 }, { llm: 2 }],
    ['sceneCommands', [{ command: 'create', args: [{ fov: 40 }] }], [{ command: 'destroy' }]],
    ['errors', [], [{ code: 'boot-throws' }]],
    ['diagnostics', [], ['unknown-prop']],
    ['console', ['hello'], ['goodbye']],
  ])('%s can pass, fail and be recorded', async (key, met, unmet) => {
    expect(await failuresOf(BUSY, { steps, expect: { [key]: met } })).toEqual([]);
    const failing = { steps, expect: { [key]: unmet } };
    expect(await failuresOf(BUSY, failing)).toEqual([
      expect.stringContaining(`expect.${key} `),
      'Note: llm was refused, as its permission is not in "allow".',
    ]);
    const { updated } = await runScenario(BUSY, failing, { update: true });
    expect(await failuresOf(BUSY, updated)).toEqual([]);
  });

  test('a failure shows a diff, and the step that it belongs to', async () => {
    const messages = ['[widget Widget] added {"count":1}', '[widget Widget] added {"count":3}'];
    expect(
      await failuresOf(COUNTER, { steps: [...steps, ...steps, { expect: { messages } }] }),
    ).toEqual([
      [
        'Step 3, expect.messages differs (- expected, + actual):',
        '  [widget Widget] added {"count":1}',
        '- [widget Widget] added {"count":3}',
        '+ [widget Widget] added {"count":2}',
      ].join('\n'),
    ]);
  });

  test('an accent matches however it was saved, and an odd space is spelled out', async () => {
    const source = `jsr.render({ type: 'button', text: 'Café 5\u00a0€', onPressed: 'buy' });
      jsr.onEvent(() => jsr.fa.emit('bought', { what: 'Café' }));`;
    const [label, message] = ['Café 5\u00a0€', '[widget Widget] bought {"what":"Café"}'].map(
      (text) => text.normalize('NFD'),
    );
    expect(
      await failuresOf(source, {
        steps: [{ tap: label }],
        expect: { texts: [label], messages: [message] },
      }),
    ).toEqual([]);
    expect(await failuresOf(source, { expect: { texts: ['Café 5 €'] } })).toEqual([
      expect.stringContaining('- "Café 5 €"\n+ "Café 5\\u00a0€"'),
    ]);
  });

  test('an error fails the run unless it is expected, and is never recorded unasked', async () => {
    const source = `${COUNTER} jsr.onEvent(() => { throw new Error('broken'); });`;
    expect(await runScenario(source, { steps }, { update: true })).not.toHaveProperty('updated');
    expect(await failuresOf(source, { steps })).toEqual([
      expect.stringContaining('handler-throws'),
    ]);
    expect(
      await failuresOf(source, { steps, expect: { errors: [{ message: 'broken' }] } }),
    ).toEqual([]);
  });

  test('a widget that renders late passes, and one that never does fails', async () => {
    const late = await runScenario(
      `setTimeout(() => jsr.render({ type: 'text', data: 'Hi' }), 900)`,
      {},
    );
    expect(late).toMatchObject({ ok: true, texts: ['Hi'] });
    expect(await runScenario('let a;', {})).toMatchObject({
      ok: false,
      errors: [{ code: 'boot-no-ui' }],
    });
  });

  test('a wait that would take hours is stopped', async () => {
    const source = `${COUNTER} setInterval(() => {}, 1);`;
    const failures = await failuresOf(source, { steps: [{ wait: 3e10 }] }, { timeout: 200 });
    expect(failures).toEqual([expect.stringContaining('ran out of real time')]);
  });
});

test("changing the driver's tree does not change the next one", async () => {
  const driver = await boot(COUNTER);
  driver.tree.children.reverse();
  await driver.tap('Add');
  expect(driver.texts).toEqual(['Count: 1', 'Add']);
});
