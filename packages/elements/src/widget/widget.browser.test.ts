// @module-tag real-input
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  button,
  COUNTER,
  eventually,
  expectAccessible,
  expectGone,
  expectShown,
  heard,
  mount,
  sessionWith,
  showing,
  text,
} from '../test/page.ts';

const part = (element, name) => element.shadowRoot.querySelector(`[part~=${name}]`);

test('a click in a widget sends a message that names its heading', async () => {
  const widget = mount('fa-widget', {
    source: COUNTER,
    heading: 'Tally',
    initialState: { count: 4 },
  });
  const messages = heard(document.body, 'fa-message');
  const actions = heard(document.body, 'fa-action');
  await widget.updateComplete;
  expect(part(widget, 'loading')).not.toBeNull();
  expect(part(widget, 'live')).toBeNull();

  await expectShown(button('Count 4'));
  await button('Count 4').click();
  await expectShown(button('Count 5'));
  await eventually(() => messages).toEqual([
    {
      kind: 'event',
      widgetId: widget.running.id,
      event: 'counted',
      payload: { count: 5 },
      text: '[widget Tally] counted {"count":5}',
    },
  ]);
  expect(actions).toEqual([]);
  expect(part(widget, 'loading')).toBeNull();
  expect(part(widget, 'live')).not.toBeNull();
});

test('it can be written in markup alone', async () => {
  const widget = mount('fa-widget');
  widget.setAttribute('initial-state', '{"count": 7}');
  widget.setAttribute('permissions', 'network, llm');
  widget.setAttribute('source', COUNTER);
  await expectShown(button('Count 7'));
  expect(widget.running.state.permissions).toEqual(['network', 'llm']);
});

test.each([
  [undefined, 320],
  [50, 120],
  [240, 240],
  [900, 560],
  [NaN, 320],
])(
  'a height hint of %s gives a box of %i px, which the widget is told',
  async (heightHint, height) => {
    const widget = mount('fa-widget', { source: showing('jsr.viewport()?.height'), heightHint });
    await expectShown(text(String(height)));
    expect(part(widget, 'body').offsetHeight).toBe(height);
  },
);

test('a session gives the title, the height and the agent to tell', async () => {
  const given = await sessionWith({ title: '<b>Tally</b>', jsSource: COUNTER, heightHint: 150 });
  const widget = mount('fa-widget', given);
  await expectShown(text('<b>Tally</b>'));
  await button('Count 0').click();
  await eventually(() => given.session.pending[0]?.text).toBe(
    '[widget <b>Tally</b>] counted {"count":1}',
  );
  // The room that was kept for it. On the web target the box itself then follows the content.
  expect(part(widget, 'body').style.getPropertyValue('--_height')).toBe('150px');
});

test('an id that the session does not know draws nothing, until its chat is opened', async () => {
  const { session, widgetId } = await sessionWith({ title: 'Tally', jsSource: COUNTER });
  const { chatId } = session;
  const widget = mount('fa-widget', { session, widgetId });
  const first = await widget.whenStarted();

  await session.open('another');
  await widget.updateComplete;
  expect(first.state.status).toBe('disposed');
  expect(widget.offsetHeight).toBe(0);

  await session.open(chatId);
  await expectShown(button('Count 0'));
});

test.each([
  ['does not parse', '\nlet = = 1;', 'boot-syntax'],
  ['throws while loading', '\nnull.oops;', 'boot-throws'],
  ['loops for ever', '\nwhile (true) {}', 'limit-time'],
])('a script that %s gets an error tile with the cause', async (_, source, code) => {
  const widget = mount('fa-widget', { source });
  const errors = heard(widget, 'fa-error');
  await expectShown(page.getByRole('alert'));
  expect(errors).toMatchObject([{ code, kind: 'error', widgetId: widget.running.id }]);
  expect(part(widget, 'error').textContent).toContain(errors[0].message);
  expect(part(widget, 'error').textContent).toMatch(/line 2/i);
  expect(part(widget, 'loading')).toBeNull();
  await expect.element(button('Open full screen')).toBeDisabled();
});

test('Retry boots afresh with the storage intact', async () => {
  const source = `jsr.storage.get('tried').then((tried) => {
    if (tried) return jsr.render({ type: 'text', data: 'Second time' });
    jsr.storage.set('tried', true);
    setTimeout(() => { for (;;); });
  });`;
  mount('fa-widget', { source, options: { limits: { turnMs: 100 } } });
  await expectShown(button('Retry'));
  await button('Retry').click();
  await expectShown(text('Second time'));
  await expectGone(page.getByRole('alert'));
});

test('an option that the runtime refuses gives an error tile', async () => {
  const widget = mount('fa-widget', {
    source: COUNTER,
    options: { clock: { timeZone: 'Nowhere' } },
  });
  await expectShown(page.getByRole('alert'));
  expect(part(widget, 'error').textContent).toContain('Nowhere');
});

test('a handler that throws leaves the widget up, with a note that can be dismissed', async () => {
  const source = `jsr.onEvent(() => { throw new Error('No stock'); });
    jsr.render({ type: 'button', text: 'Buy' });`;
  const widget = mount('fa-widget', { source });
  await expectShown(button('Buy'));
  await button('Buy').click();
  await eventually(() => part(widget, 'error-strip')?.textContent).toContain('No stock');
  await button('Dismiss').click();
  await expectGone(page.getByRole('status'));
  await expectShown(button('Buy'));
});

test('a widget that is too wide gains a strip and sends one note', async () => {
  const source = `jsr.render({ type: 'row', children: [{ type: 'container', color: 'red', width: 3000, height: 20 }] })`;
  const widget = mount('fa-widget', { source, heading: 'Wide' });
  const messages = heard(widget, 'fa-message');
  await eventually(() => part(widget, 'overflow-strip')?.textContent).toContain(
    'wider than the chat',
  );
  expect(messages).toMatchObject([
    {
      kind: 'overflow',
      event: 'viewport-overflow',
      text: expect.stringMatching(/^\[widget Wide] viewport-overflow /),
    },
  ]);
});

test('collapsing and full screen keep the same engine, and Escape hands the focus back', async () => {
  const source = `let taps = 0;
    const draw = () => jsr.render({ type: 'button', text: taps + ' in ' + jsr.viewport()?.height });
    jsr.onEvent(() => draw(taps++));
    jsr.onViewport(draw);`;
  const widget = mount('fa-widget', { source, heading: 'Taps' });
  const starts = heard(widget, 'fa-start');
  await expectShown(button('0 in 320'));
  await button('0 in 320').click();

  await button('Taps').click();
  await expect.element(button('Taps')).toHaveAttribute('aria-expanded', 'false');
  expect(widget.offsetHeight).toBeLessThan(50);
  await button('Taps').click();

  await button('Open full screen').click();
  await expectShown(
    page.getByRole('dialog', { name: 'Taps' }).getByText(`1 in ${innerHeight - 45}`),
  );
  await userEvent.keyboard('{Escape}');
  await expectShown(button('1 in 320'));
  expect(widget.shadowRoot.activeElement).toBe(button('Open full screen').element());
  expect(starts).toHaveLength(1);
});

test('a permission applies as soon as it is switched, however the sheet is closed', async () => {
  const source = showing(`jsr.fa.llm('Hi').catch(() => 'Refused')`);
  mount('fa-widget', { source, heading: 'Poet', backends: { llm: { complete: () => 'A poem' } } });
  await expectShown(text('Refused'));

  await button('Permissions').click();
  await expectShown(page.getByRole('dialog', { name: 'Poet permissions' }));
  expect(page.getByRole('switch').all()).toHaveLength(2);
  await page.getByRole('switch', { name: 'Language model' }).click();
  await button('Done').click();
  await expectShown(text('A poem'));

  await button('Permissions').click();
  await page.getByRole('switch', { name: 'Language model', checked: true }).click();
  await userEvent.keyboard('{Escape}');
  await expectShown(text('Refused'));
});

test('the tile and the widget follow the theme without a restart', async () => {
  const widget = mount('fa-widget', { source: showing('jsr.theme.surface'), theme: 'auto' });
  const starts = heard(widget, 'fa-start');
  const background = () => getComputedStyle(part(widget, 'tile')).backgroundColor;
  await expectShown(text('#FFFFFF'));
  widget.theme = 'dark';
  await expectShown(text('#0D1420'));
  expect(background()).toBe('rgb(13, 20, 32)');
  widget.theme = { dark: true, surface: '#112233' };
  await expectShown(text('#112233'));
  expect(background()).toBe('rgb(17, 34, 51)');
  expect(starts).toHaveLength(1);
});

test('a new locale restarts the widget in it', async () => {
  const widget = mount('fa-widget', { source: showing('(1234.5).toLocaleString()'), locale: 'en' });
  await expectShown(text('1,234.5'));
  widget.locale = 'de';
  await expectShown(text('1.234,5'));
});

test('a tool can run it on a virtual clock', async () => {
  const source = `jsr.render({ type: 'text', data: 'Early' });
    setTimeout(() => jsr.render({ type: 'text', data: 'Late' }), 3600e3);`;
  const running = await mount('fa-widget', { source, options: { clock: {} } }).whenStarted();
  await running.advance(3600e3);
  await expectShown(text('Late'));
});

test('strings and properties restyle it, and inherited page styles do not', async () => {
  const parent = mount('div');
  parent.style.cssText = 'text-transform: uppercase; font-style: italic; --fa-ui-radius: 3px';
  const widget = mount(
    'fa-widget',
    { source: COUNTER, strings: { permissions: 'Rechte' } },
    parent,
  );
  await expectShown(button('Rechte'));
  await expectShown(button('Count 0'));
  expect(getComputedStyle(part(widget, 'tile'))).toMatchObject({
    borderRadius: '3px',
    fontStyle: 'normal',
    textTransform: 'none',
  });
});

test.each(['light', 'dark'])(
  'the tile, its error and its sheets are accessible in %s',
  async (theme) => {
    const parent = mount('div');
    mount('fa-widget', { source: COUNTER, theme }, parent);
    mount('fa-widget', { source: '(', theme }, parent);
    await expectShown(button('Count 0'));
    await expectShown(button('Retry'));
    await expectAccessible(parent);
    await button('Open full screen').first().click();
    await expectAccessible(parent);
    await page.getByRole('dialog').getByRole('button', { name: 'Permissions' }).click();
    await expectAccessible(parent);
  },
);

test('a tree is checked only once diagnostics are on, and each finding comes once', async () => {
  const source = `
    let taps = 0;
    const draw = () => jsr.render({ type: 'button', text: 'Tap ' + taps++, onPressed: 'a', colour: 1 });
    jsr.onEvent(draw);
    draw();`;
  const element = mount('fa-widget', { source });
  const found = heard(element, 'fa-diagnostic');
  await button('Tap 0').click();
  await expectShown(button('Tap 1'));
  expect(found).toEqual([]);

  element.diagnostics = true;
  await eventually(() => found).toMatchObject([{ code: 'unknown-prop', path: 'root' }]);
  await button('Tap 1').click();
  await expectShown(button('Tap 2'));
  expect(found).toHaveLength(1);
});
