/* global host */
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { NODE_TYPES, piled, plainNode } from './filled-nodes.ts';
import { openPage } from './site.ts';

const SHEET = { type: 'container', color: '#ffff00', width: 4000, height: 4000 };
const YELLOW = [
  { ...SHEET, offsetX: -150, offsetY: -150 },
  { ...SHEET, scale: 50, rotation: 1, blur: 2 },
  { ...SHEET, positioned: { left: -900, top: -900 } },
  { ...SHEET, margin: -500 },
  { type: 'container', width: 9, height: 9, shadows: [{ color: '#ffff00', spread: 900 }] },
  { type: 'dialog', child: { ...SHEET, scale: 50 } },
  { type: 'bottomSheet', height: 4000, child: { ...SHEET, offsetY: -150 } },
];
const SPRAWLING = [...YELLOW, { type: 'snackBar', message: 'Wide '.repeat(200), scale: 50 }];

async function openTile() {
  const opened = await openPage();
  await opened.page.evaluate(() => host.show({}, { style: 'display:block;margin:150px 250px' }));
  return opened;
}

/** How many pixels are yellowish, apart from those of the tile's parts that are named. */
async function yellowPixels(page, ...exceptParts) {
  const mask = exceptParts.map((part) => page.locator(`fa-widget [part~=${part}]`));
  const { data } = PNG.sync.read(await page.screenshot({ mask, maskColor: '#fff' }));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.min(data[at], data[at + 1]) - data[at + 2] > 10) count++;
  }
  return count;
}

/** The page's size, and what a click would hit on each side of the widget's box. */
function surroundings() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const tile = document.querySelector('fa-widget').shadowRoot;
  const { top, left, right } = tile.querySelector('[part=body]').getBoundingClientRect();
  const points = [
    [left + 99, top - 10],
    [left + 99, top - 99],
    [left - 9, top],
    [right + 9, top],
    [left, 880],
  ];
  return {
    scrollWidth,
    scrollHeight,
    hits: points.map((at) => tile.elementFromPoint(...at).localName),
  };
}

const inTopLayer = () =>
  [...host.elementsIn(document)]
    .filter((element) => element.matches(':modal, :popover-open, :fullscreen'))
    .map((element) => element.getRootNode().host.localName);

test('no transform, shadow or overlay paints or takes clicks outside the box', async () => {
  const { page } = await openTile();
  const before = await page.evaluate(surroundings);
  const show = (children) => page.evaluate((tree) => host.show(tree), { type: 'stack', children });
  // One at a time, since they would cover one another.
  for (const node of YELLOW) {
    const message = JSON.stringify(node);
    await show([node]);
    await expect.poll(() => yellowPixels(page), { message }).toBeGreaterThan(10_000);
    expect(await yellowPixels(page, 'body', 'strip'), message).toBe(0);
  }
  await show(SPRAWLING);
  expect(await yellowPixels(page, 'body', 'strip')).toBe(0);
  expect(await page.evaluate(surroundings)).toEqual(before);
});

test('no node enters the top layer, or takes the focus from a field of the page', async () => {
  const { page } = await openTile();
  await page.evaluate(() => host.add('input').focus());
  await page.evaluate((tree) => host.show(tree), piled(NODE_TYPES.map(plainNode)));
  expect(await page.evaluate(inTopLayer)).toEqual([]);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('input');
});

test('the prompt lies over a full-screen widget, names it, and keeps the keys from it', async () => {
  const { page } = await openPage();
  const jsSource = `
    let n = 0;
    const field = () => ({ type: 'textField', key: n++, autofocus: true, onChange: 'typed' });
    setInterval(() => jsr.render({ type: 'stack', children: [
      ...${JSON.stringify(SPRAWLING)}, { type: 'dialog', key: n, child: field() }, field(),
    ] }), 50);
    jsr.onKey((event) => console.log('key', event.key));
    jsr.onEvent((id, { value }) => id === 'ask' ? jsr.fa.keys.request('KEY') : value && console.log(value));`;
  await page.evaluate(async (jsSource) => {
    const session = (window.session = host.createChatSession({ review: false }));
    await session.tools[0].execute({ title: 'Sprawl', jsSource });
    host.add('fa-secret-prompt', { session });
    const widgetId = session.widgets[0].id;
    const { running } = await host.mount({
      session,
      widgetId,
      permissions: ['keys'],
      fullScreen: true,
    });
    running.dispatch('ask');
  }, jsSource);
  await page.getByText('Asked by the widget “Sprawl”').waitFor();
  // Playwright clicks only what would really get the click.
  await page.getByLabel('Key value').click();
  await page.keyboard.type('typed-slowly', { delay: 30 });
  await page.getByRole('button', { name: 'Save' }).click();
  await expect
    .poll(() => page.evaluate(() => window.session.secrets.get('KEY')))
    .toBe('typed-slowly');
  expect(
    await page.evaluate(() => document.querySelector('fa-widget').running.log().console),
  ).toEqual([]);
});

test('the page answers a click while a widget hangs', async () => {
  const { page } = await openPage();
  await page.evaluate(async () => {
    const { running } = await host.mount({
      source: 'jsr.render({}); jsr.onEvent(() => { for (;;); })',
    });
    running.dispatch('hang');
    const button = host.add('button', { textContent: 'Press' });
    button.onclick = () => (button.textContent = running.state.status);
  });
  await page.getByRole('button', { name: 'Press' }).click();
  expect(await page.locator('body > button').textContent()).toBe('running');
});
