let order;
let problem = '';

const state = jsr.view({ id: 'A1042' }, () => ({
  type: 'padding',
  padding: 16,
  child: {
    type: 'column',
    spacing: 12,
    crossAxisAlignment: 'stretch',
    children: [
      {
        type: 'textField',
        label: 'Order number',
        value: state.id,
        onSubmit: ({ value }) => lookUp((state.id = value)),
      },
      order
        ? { type: 'orderCard', order, onHelp: ({ id }) => void jsr.fa.emit('help', { id }) }
        : { type: 'text', data: problem || 'Looking…', style: { color: jsr.theme.muted } },
    ],
  },
}));

async function lookUp(id) {
  order = undefined;
  problem = '';
  try {
    order = await jsr.hostCall('orders.lookup', { id });
  } catch (error) {
    problem = error instanceof Error ? error.message : String(error);
  }
}

lookUp(state.id);
