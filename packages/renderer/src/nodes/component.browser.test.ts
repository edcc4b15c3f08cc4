import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { mountTree } from '../test/mount-tree.ts';

z.config({ jitless: true });

class Order extends HTMLElement {
  set order(id) {
    if (id === 'cursed') throw new Error('no such order');
    this.textContent = `Order ${id}`;
  }
}
customElements.define('test-order', Order);

const declared = (tag) => ({
  tag,
  description: 'An order.',
  props: z.object({ order: z.string() }),
  events: { onOpen: 'open' },
});
const components = { orderCard: declared('test-order'), lateCard: declared('test-late') };
const beside = (node) => ({ type: 'column', children: [node, { type: 'text', data: 'Beside' }] });
const card = (props) => beside({ type: 'orderCard', ...props });
const inside = ({ at }) => at('.children[0]').firstElementChild?.shadowRoot.firstElementChild;

test('the element gets its props, stays across renders, and its events become actions', async () => {
  const tree = await mountTree(card({ order: 'A1', onOpen: 'show', title: 'x' }), { components });
  const element = inside(tree);
  expect([element.textContent, element.title]).toEqual(['Order A1', '']);
  await tree.update(card({ order: 'B2', onOpen: 'show' }));
  expect(element.textContent).toBe('Order B2');
  element.dispatchEvent(new CustomEvent('open', { detail: { id: 'B2' } }));
  expect(tree.actions).toEqual([['show', { id: 'B2' }]]);
});

test.each([7, 'cursed'])('the prop %s spoils only its node, until it is mended', async (order) => {
  const tree = await mountTree(card({ order }), { components });
  expect(tree.at('.children[0]').textContent).toBe('This part could not be shown.');
  expect(tree.at('.children[1]').textContent).toBe('Beside');
  await tree.update(card({ order: 'A1' }));
  expect(inside(tree).textContent).toBe('Order A1');
});

test('an element that is not defined is reported, and drawn once it is', async () => {
  const tree = await mountTree(beside({ type: 'lateCard', order: 'A1' }), { components });
  expect(tree.diagnostics[0].message).toBe(
    'This lateCard could not be drawn: <test-late> is not defined.',
  );
  customElements.define('test-late', class extends Order {});
  await vi.waitFor(() => expect(inside(tree).textContent).toBe('Order A1'));
});
