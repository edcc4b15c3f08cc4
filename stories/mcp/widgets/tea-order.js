const state = jsr.view({ cups: 1, answer: '' }, (s) => ({
  type: 'column',
  padding: 16,
  gap: 12,
  crossAxisAlignment: 'start',
  children: [
    { type: 'text', data: `Cups: ${s.cups}`, style: { fontSize: 20, fontWeight: 'bold' } },
    { type: 'text', data: `${jsr.locale}, ${jsr.theme.brightness}` },
    {
      type: 'wrap',
      spacing: 8,
      runSpacing: 8,
      children: [
        { type: 'button', text: 'Add', onPressed: () => s.cups++ },
        { type: 'button', text: 'Order', onPressed: () => jsr.fa.emit('order', { cups: s.cups }) },
        action('Menu', () => jsr.openUrl('https://tea.example/menu')),
        action('Receipt', () => jsr.download('receipt.txt', `${s.cups} cups`)),
        action('Advice', () => jsr.fa.llm('Which tea?')),
        action('Price', () => jsr.fetchJson('https://tea.example/price')),
      ],
    },
    { type: 'text', data: s.answer },
  ],
}));

function action(text, run) {
  const onPressed = () =>
    run().then(
      (answer) => (state.answer = `${text}: ${JSON.stringify(answer)}`),
      (error) => (state.answer = `${text} failed: ${error.message}`),
    );
  return { type: 'outlinedButton', text, onPressed };
}
