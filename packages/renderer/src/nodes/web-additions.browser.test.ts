// @module-tag real-input
import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mountTree } from '../test/mount-tree.ts';

const onWeb = (tree, options) => mountTree(tree, { target: 'web', fit: 'scroll', ...options });
const column = (...children) => ({ type: 'column', children });
const block = (width, height = 20) => ({ type: 'container', width, height, color: 'red' });
const focusIn = ({ element }) => element.shadowRoot.activeElement;

test.each(['scroll', 'listView'])('a %s scrolls sideways, also by keyboard', async (type) => {
  const children = Array.from({ length: 40 }, () => block(100));
  const tree = await onWeb(column({ type, scrollDirection: 'horizontal', children }));
  const scroller = tree.at('.children[0]');
  expect([scroller.clientWidth, scroller.scrollWidth]).toEqual([400, 4000]);
  expect(tree.element.measureOverflow().overflowPx).toBe(0);
  scroller.focus();
  await userEvent.keyboard('{ArrowRight}');
  await vi.waitFor(() => expect(scroller.scrollLeft).toBeGreaterThan(0));
});

test("padding, '100%' and a border take their room", async () => {
  const child = { ...block('100%'), border: '2px solid rgb(0, 0, 255)' };
  const tree = await onWeb({ ...column(child, child), padding: 10, gap: 5 });
  expect(tree.rect('.children[1]')).toEqual([10, 35, 380, 20]);
  expect(getComputedStyle(tree.at('.children[1]')).borderTop).toBe('2px solid rgb(0, 0, 255)');
});

test('a field is named by its label, and keeps focus and text when an error appears', async () => {
  const field = { type: 'textField', label: 'Mail', keyboardType: 'email' };
  const tree = await onWeb(field);
  const input = page.getByRole('textbox', { name: 'Mail' });
  await input.fill('ann');
  await tree.update({ ...field, errorText: 'Add an @.' });
  expect([focusIn(tree).value, focusIn(tree).inputMode]).toEqual(['ann', 'email']);
  await expect.element(input).toHaveAccessibleDescription('Add an @.');
  await expect.element(input).toHaveAttribute('aria-invalid', 'true');
});

test('autofocus takes the focus from within the widget, and never from the page', async () => {
  const outside = document.body.appendChild(document.createElement('input'));
  onTestFinished(() => outside.remove());
  await userEvent.click(outside);
  const field = { type: 'textField', label: 'Name', autofocus: true };
  const tree = await onWeb(field);
  expect(document.activeElement).toBe(outside);
  await tree.update({ type: 'button', text: 'Edit' });
  await page.getByRole('button').click();
  await tree.update(field);
  expect(focusIn(tree).localName).toBe('input');
});

test('every kind of control can be disabled, and the focus stays in the widget', async () => {
  const types = 'button iconButton textField textArea switch checkbox slider'.split(' ');
  const controls = [
    ...types.map((type) => ({ type })),
    { type: 'dropdown', items: ['a'] },
    { type: 'segmentedButton', segments: ['a'] },
  ];
  const all = (enabled) => column(...controls.map((one) => ({ ...one, onChange: 'x', enabled })));
  const tree = await onWeb(all(true));
  const disabled = () => tree.element.shadowRoot.querySelectorAll(':disabled:not(option)').length;
  tree.at('.children[0]').focus();
  await tree.update(all(false));
  expect(disabled()).toBe(controls.length);
  expect(focusIn(tree).classList).toContain('viewport');
  await tree.update(all(true));
  expect(disabled()).toBe(0);
});

test('an arrow key moves a slider by one division', async () => {
  const tree = await onWeb({ type: 'slider', max: 6, value: 2, divisions: 3, onChange: 'set' });
  tree.at().querySelector('input').focus();
  await userEvent.keyboard('{ArrowRight}');
  expect(tree.actions).toEqual([['set', { value: 4 }]]);
});

test('semanticsLabel names a node until it is taken away', async () => {
  const nodes = [
    { type: 'text', data: '★★' },
    { type: 'iconButton', icon: 'add' },
    { type: 'slider' },
  ];
  const tree = await onWeb(column(...nodes.map((node) => ({ ...node, semanticsLabel: 'Stars' }))));
  for (const role of ['img', 'button', 'slider']) {
    await expect.element(page.getByRole(role, { name: 'Stars' })).toBeInTheDocument();
  }
  await tree.update(column(...nodes));
  await expect.element(page.getByRole('button', { name: 'add' })).toBeInTheDocument();
  expect(tree.at('.children[0]').role).toBeNull();
});

test('a button is filled, with a label that reads on its own fill', async () => {
  const button = (style) => ({ type: 'button', text: 'Go', style });
  const tree = await onWeb(column(button(), button({ backgroundColor: 'yellow' })), {
    theme: { isDark: false },
  });
  const fill = getComputedStyle(tree.at('.children[0]'), '::before').backgroundColor;
  expect(fill).toBe('rgb(103, 80, 164)');
  expect(getComputedStyle(tree.at('.children[1]')).color).toBe('rgb(0, 0, 0)');
});

test('any Material icon is drawn on web, and the stand-in on fa', async () => {
  const icons = column(...['shopping_cart', 'widgets'].map((name) => ({ type: 'icon', name })));
  const shapes = (tree) =>
    [...tree.at().querySelectorAll('path')].map((path) => path.getAttribute('d'));
  expect(new Set(shapes(await onWeb(icons))).size).toBe(2);
  expect(new Set(shapes(await mountTree(icons))).size).toBe(1);
});

test("the tree follows the element's direction on web alone, and left stays left", async () => {
  const left = { type: 'align', alignment: 'centerLeft', child: block(50) };
  const tree = column({ type: 'row', children: [block(50), block(400)] }, left);
  const mirrored = await onWeb(tree, { dir: 'rtl' });
  expect(mirrored.rect('.children[0].children[0]')[0]).toBe(350);
  expect(mirrored.rect('.children[1].child')[0]).toBe(0);
  expect(mirrored.element.measureOverflow().overflowPx).toBe(50);
  expect((await mountTree(tree, { dir: 'rtl' })).rect('.children[0].children[0]')[0]).toBe(0);
});

test("a button's label does not break inside a word", async () => {
  const child = { type: 'button', text: 'Refresh', icon: 'refresh' };
  const tree = await mountTree({ type: 'sizedBox', width: 90, child });
  const label = new Range();
  label.selectNode([...tree.at('.child').childNodes].find(({ data }) => data === 'Refresh'));
  expect(label.getClientRects()).toHaveLength(1);
});

test('textDirection turns a subtree round, and on the root the overlays too', async () => {
  const row = { type: 'row', children: [block(50)] };
  const tree = await onWeb({
    ...column(row, { ...row, textDirection: 'ltr' }),
    textDirection: 'rtl',
  });
  expect([0, 1].map((i) => tree.rect(`.children[${i}].children[0]`)[0])).toEqual([350, 0]);
  const overlays = tree.element.shadowRoot.querySelector('.overlay-layer');
  expect(getComputedStyle(overlays).direction).toBe('rtl');
  const inner = await onWeb(column({ ...row, textDirection: 'rtl' }));
  expect(inner.rect('.children[0].children[0]')[0]).toBe(350);
});

test('a child that is false or null takes no gap in a column', async () => {
  const tree = await onWeb({ ...column(block(50), false, null, block(50)), gap: 10 });
  expect(tree.rect('.children[3]')[1]).toBe(30);
});

test('a dropdown with nothing chosen shows its hint, and its first item can be picked', async () => {
  const tree = await onWeb({
    type: 'dropdown',
    items: ['Tea', 'Coffee'],
    hint: 'Choose',
    onChange: 'pick',
  });
  const sent = [];
  tree.element.addEventListener('fa-action', ({ detail }) => sent.push(detail.payload));
  const select = tree.at().querySelector('select');
  expect(select.value).toBe('Choose');
  await userEvent.selectOptions(select, 'Tea');
  expect(sent).toEqual([{ value: 'Tea' }]);
  expect(select.value).toBe('Choose');
});

test('a selected chip is pressed, ticked and filled', async () => {
  const chip = (selected) => ({ type: 'chip', label: 'Vegan', selected, onTap: 'flip' });
  const tree = await onWeb(column(chip(true), chip(false)));
  const chips = [0, 1].map((i) => tree.at(`.children[${i}]`));
  expect(chips.map((one) => one.ariaPressed)).toEqual(['true', 'false']);
  expect(chips.map((one) => one.querySelectorAll('.glyph').length)).toEqual([1, 0]);
  const [on, off] = chips.map((one) => getComputedStyle(one.firstElementChild).backgroundColor);
  expect(on).not.toBe(off);
});
