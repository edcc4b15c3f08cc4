import '@fa-widget/elements';
import { within } from '@testing-library/dom';
import { afterEach, expect, test } from 'vitest';
import {
  describeFailures,
  mountWidget,
  playScenario,
  runScenario,
  withinWidget,
} from '../index.ts';
import { EVERY_CONTROL, EVERY_LINE, EVERY_USE } from '../test/every-control.ts';

async function mount(source, scenario) {
  const element = document.body.appendChild(document.createElement('fa-widget'));
  return { element, driver: await mountWidget(element, source, scenario) };
}

afterEach(() => document.querySelector('fa-widget')?.remove());

test('every kind of control sends in a page what it sends headless', async () => {
  const { driver } = await mount(EVERY_CONTROL, EVERY_USE);
  const result = await playScenario(driver, EVERY_USE);
  expect(describeFailures(result)).toEqual([]);
  expect(result.console.map(({ text }) => text)).toEqual(EVERY_LINE);
});

test('a tap finds a heading, and a row of a long table by any of its cells', async () => {
  const source = `jsr.onEvent((id, { index }) => console.log(id + ' ' + index));
    jsr.render({ type: 'table', sortable: true, onRowTap: 'open', columns: ['Id', 'Name'],
      rows: Array.from({ length: 500 }, (_, id) => [id, 'Name ' + id]) });`;
  const { driver, element } = await mount(source, { target: 'web' });
  await driver.tap('Id');
  await driver.tap('Id');
  await driver.tap('Name 123');
  const tree = element.shadowRoot.querySelector('fa-tree').shadowRoot;
  expect(tree.querySelector('th').ariaSort).toBe('descending');
  expect(driver.snapshot().console.map(({ text }) => text)).toEqual(['open 123']);
});

test('a tap opens a link in markdown, in a page as it does headless', async () => {
  const source = `jsr.render({ type: 'markdown', data: 'See [Source](https://example.com/a).' })`;
  const scenario = {
    target: 'web',
    steps: [{ tap: 'Source' }],
    expect: { calls: [{ method: 'openUrl', status: 'resolved' }] },
  };
  const { driver } = await mount(source, scenario);
  expect(describeFailures(await playScenario(driver, scenario))).toEqual([]);
  expect(describeFailures(await runScenario(source, scenario))).toEqual([]);
});

test('a control behind a dialog cannot be tapped', async () => {
  const { driver } = await mount(EVERY_CONTROL, EVERY_USE);
  await driver.tap('Ask');
  await expect(driver.tap('Chip')).rejects.toThrow('A dialog or a menu covers the control.');
});

test.each(['chat', 'app'])(
  'the box of a %s widget is the viewport from the start',
  async (surface) => {
    const source = `const show = (size) => console.log(size.width + 'x' + size.height);
    jsr.onViewport(show); jsr.render({ type: 'text', data: 'Hi' });`;
    const { driver, element } = await mount(source, {
      surface,
      viewport: { width: 333, height: 222 },
    });
    const tree = element.shadowRoot.querySelector('fa-tree');
    expect([tree.clientWidth, tree.clientHeight]).toEqual([333, 222]);
    expect(new Set(driver.snapshot().console.map(({ text }) => text))).toEqual(
      new Set(['333x222']),
    );
  },
);

test('a widget that is too wide gets a diagnostic, and the same messages as headless', async () => {
  const { driver } = await mount(
    `jsr.render({ type: 'row', children: [{ type: 'container', width: 900, height: 9, color: 'red' }] })`,
  );
  await expect.poll(() => driver.snapshot().diagnostics).toMatchObject([{ code: 'too-wide' }]);
  expect(driver.messages).toEqual([]);
});

test('queries reach into the elements, and a failed one lists what was there', async () => {
  const { element } = await mount(`
    const show = (data) => jsr.render({ type: 'column', children: [
      { type: 'text', data }, { type: 'button', text: 'Go', onPressed: 'go' }] });
    jsr.onEvent(() => show('Gone')); show('Here');`);
  const widget = withinWidget(element, within);
  widget.getByRole('button', { name: 'Go' }).click();
  expect((await widget.findByText('Gone')).textContent).toBe('Gone');
  expect(widget.queryByText('Here')).toBeNull();
  expect(() => widget.getByText(/Here/)).toThrow(
    /getByText\("\/Here\/"\) found no elements.\nTexts: .*"Gone", "Go"\nControls: .*"button: Go"/,
  );
  expect(() => widget.getByRole('button')).toThrow(/found \d+ elements/);
});
