import { defineExtensions } from 'fa-widget-sdk';
import { z } from 'zod';

const order = z.object({
  id: z.string(),
  status: z.enum(['packed', 'shipped', 'delivered']),
  items: z.array(z.object({ name: z.string(), count: z.int(), price: z.number() })),
});

// Sample data. A real service asks your server, which checks that the order is this user's.
const ORDERS = [
  {
    id: 'A1042',
    status: 'shipped',
    items: [
      { name: 'Sencha, 100 g', count: 2, price: 9.5 },
      { name: 'Glass teapot', count: 1, price: 32 },
    ],
  },
  { id: 'A0977', status: 'delivered', items: [{ name: 'Assam, 250 g', count: 1, price: 14 }] },
];

export const extensions = defineExtensions({
  components: {
    orderCard: {
      tag: 'shop-order',
      description: "Shows one order, as orders.lookup gives it. onHelp sends the order's {id}.",
      props: z.object({ order }),
      events: { onHelp: 'help' },
    },
  },
  services: {
    'orders.lookup': {
      description: "Finds one of the user's orders by its number, such as A1042.",
      args: z.object({ id: z.string() }),
      result: order,
      permission: 'orders',
      call({ id }) {
        const found = ORDERS.find((each) => each.id === id.trim().toUpperCase());
        if (!found) throw new Error(`There is no order ${id}.`);
        return found;
      },
    },
  },
  permissions: { orders: { label: 'Orders', description: 'Look up your orders' } },
});
