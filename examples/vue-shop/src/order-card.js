import { defineCustomElement, h } from 'vue';

const STATUSES = { packed: 'Packed', shipped: 'On its way', delivered: 'Delivered' };

const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' }).format;
const line = (left, right, tag = 'span') => h('p', [h(tag, left), h(tag, right)]);

// The --fa-* colours follow the theme of the widget that draws the card.
const styles = `
  article { padding: 14px 16px; border: 1px solid var(--fa-ui-border); border-radius: 12px;
    background: var(--fa-ui-surface-alt); color: var(--fa-ui-text); font-size: 14px; }
  header, p { display: flex; justify-content: space-between; gap: 12px; margin: 0 0 8px; }
  header { align-items: baseline; color: var(--fa-ui-primary); font-weight: 600; }
  h3 { margin: 0; color: var(--fa-ui-text); font-size: 16px; }
  button { margin-top: 4px; padding: 8px 16px; border: 0; border-radius: 18px; font: inherit;
    background: var(--fa-ui-primary); color: var(--fa-ui-on-primary); cursor: pointer; }`;

const OrderCard = defineCustomElement({
  props: { order: Object },
  styles: [styles],
  render({ order, $host }) {
    const total = order.items.reduce((sum, { count, price }) => sum + count * price, 0);
    // Not Vue's `emit`, which makes the detail a list of its arguments.
    const help = () => $host.dispatchEvent(new CustomEvent('help', { detail: { id: order.id } }));
    return h('article', [
      h('header', [h('h3', `Order ${order.id}`), STATUSES[order.status]]),
      order.items.map(({ name, count, price }) => line(`${count} × ${name}`, money(count * price))),
      line('Total', money(total), 'b'),
      h('button', { onClick: help }, 'Get help'),
    ]);
  },
});

customElements.define('shop-order', OrderCard);
