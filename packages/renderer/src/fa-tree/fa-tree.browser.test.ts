// @module-tag real-input
import { nodeTypes } from '@fa-widget/tree';
import { expect, test } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { views } from '../nodes/index.ts';
import { mountTree } from '../test/mount-tree.ts';

const text = (data) => ({ type: 'text', data });
const column = (...children) => ({ type: 'column', children });
const field = (props) => ({ type: 'textField', hint: 'Name', onChange: 'name', ...props });

test('every declared type has a view', () => {
  expect(Object.keys(nodeTypes).filter((type) => !views[type])).toEqual([]);
});

test('a render touches only what changed', async () => {
  const tree = (count) => column(text('Title'), { type: 'button', text: 'Add' }, text(count));
  const { element, at, update } = await mountTree(tree(1));
  const changes = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  observer.observe(element.shadowRoot, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  await update(tree(2));
  expect(changes.map(({ type }) => type)).toEqual(['characterData']);
  expect(at('.children[2]').textContent).toContain('2');
});

test('a render keeps the focus, the text and the caret', async () => {
  const { element, at, update } = await mountTree(column(field(), text('a')));
  const input = at('.children[0]');
  await userEvent.type(input, 'Ada{ArrowLeft}');
  await update(column(field({ value: 'Ad', hint: 'Who' }), text('b'), text('c')));
  expect(element.shadowRoot.activeElement).toBe(input);
  expect([input.value, input.selectionStart]).toEqual(['Ada', 2]);
});

test('the focus stays in the tree when the focused control goes', async () => {
  const { element, update } = await mountTree({ type: 'button', text: 'Next' });
  await userEvent.tab();
  await update(text('Done'));
  expect(document.activeElement).toBe(element);
});

test('a control inside a view that loads on demand is named too', async () => {
  const child = { type: 'row', children: [text('Alerts'), { type: 'switch', onChange: 'set' }] };
  await mountTree({ type: 'dialog', child });
  await expect.element(page.getByRole('switch', { name: 'Alerts' })).toBeVisible();
});

test('a render does not break off an IME composition', async () => {
  const { at, update, actions } = await mountTree(field());
  await userEvent.click(at());
  await cdp().send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await update(field({ value: 'other' }));
  await cdp().send('Input.insertText', { text: '日本' });
  expect(at().value).toBe('日本');
  expect(actions.at(-1)).toEqual(['name', { value: '日本' }]);
});

test('a key keeps state with a node that moves; a new type drops it', async () => {
  const [a, b] = ['a', 'b'].map((key) => field({ key }));
  const { at, update } = await mountTree(column(a, b));
  await userEvent.type(at('.children[0]'), 'mine');
  await update(column(b, text('new'), a));
  expect([at('.children[0]').value, at('.children[2]').value]).toEqual(['', 'mine']);
  await update(column(b, text('new'), { ...a, type: 'searchBar' }));
  expect(at('.children[2]').value).toBe('');
});

test('a malformed node leaves the rest of the tree standing', async () => {
  const broken = [7, { type: 'nope' }, { type: 'row', children: 3, spacing: {} }];
  const { at } = await mountTree(column(...broken, text('Still here')));
  expect(at('.children[1]').textContent).toContain('Unknown type: nope');
  expect(at('.children[3]').textContent).toContain('Still here');
});

test.for(['padding', 'column', 'container', 'inkWell'])('%s draws 200 deep', async (type) => {
  let tree = text('Deep');
  for (let depth = 1; depth < 200; depth++) {
    tree = type === 'column' ? column(tree) : { type, child: tree };
  }
  const { at, diagnostics } = await mountTree(tree);
  expect([at().textContent.trim(), diagnostics]).toEqual(['Deep', []]);
});

test("the page's text styles do not leak in, but --fa-* properties apply", async () => {
  const { element, at } = await mountTree({ type: 'textButton', text: 'Go' });
  element.style.cssText += 'text-transform:uppercase;font-style:italic;--fa-primary:rgb(1,2,3)';
  const { textTransform, fontStyle, color } = getComputedStyle(at());
  expect([textTransform, fontStyle, color]).toEqual(['none', 'normal', 'rgb(1, 2, 3)']);
});

test('overflow is measured, and a node can be highlighted', async () => {
  const wide = { type: 'sizedBox', width: 450, height: 10 };
  const { element } = await mountTree({ type: 'row', children: [wide] });
  expect(element.measureOverflow()).toEqual({ overflowPx: 50, viewportWidth: 400 });
  element.highlight('root.children[0]');
  expect(element.shadowRoot.querySelector('.highlight').offsetWidth).toBe(450);
  element.highlight(undefined);
  expect(element.shadowRoot.querySelector('.highlight')).toBeNull();
});
