import { defineCustomElement, h } from 'vue';

const STATUSES = { packed: 'Packed', shipped: 'On its way', delivered: 'Delivered' };

const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' }).format;
const line = (left, right, tag = 'span') => h('p', [h(tag, left), h(tag, right)]);

// The page sets the --shop-* colours. The command line and the addon draw with the fallbacks.
const styles = `
  article { padding: 14px 16px; border: 1px solid var(--shop-border, #8885); border-radius: 12px;
    background: var(--shop-surfaceAlt, transparent); font-size: 14px; }
  header, p { display: flex; justify-content: space-between; gap: 12px; margin: 0 0 8px; }
  header { align-items: baseline; }
  header b { color: var(--shop-accent, #c2410c); }
  h3 { margin: 0; font-size: 16px; }
  button { margin-top: 4px; padding: 8px 16px; border: 0; border-radius: 18px; font: inherit;
    background: var(--shop-accent, #c2410c); color: var(--shop-onAccent, white); cursor: pointer; }`;

const OrderCard = defineCustomElement({
  props: { order: Object },
  styles: [styles],
  render({ order, $host }) {
    const total = order.items.reduce((sum, { count, price }) => sum + count * price, 0);
    // Not Vue's `emit`, which makes the detail a list of its arguments.
    const help = () => $host.dispatchEvent(new CustomEvent('help', { detail: { id: order.id } }));
    return h('article', [
      h('header', [h('h3', `Order ${order.id}`), h('b', STATUSES[order.status])]),
      order.items.map(({ name, count, price }) => line(`${count} × ${name}`, money(count * price))),
      line('Total', money(total), 'b'),
      h('button', { onClick: help }, 'Get help'),
    ]);
  },
});

customElements.define('shop-order', OrderCard);
