const OPTIONS = ['Noodles', 'Tacos', 'Salad'];

jsr.onEvent((pick) => jsr.fa.emit('vote', { pick }));
jsr.render({
  type: 'padding',
  padding: 16,
  child: {
    type: 'column',
    spacing: 12,
    crossAxisAlignment: 'center',
    children: [
      { type: 'text', data: 'Where shall we eat?', style: { fontSize: 18, fontWeight: 'w600' } },
      {
        type: 'wrap',
        spacing: 8,
        runSpacing: 8,
        children: OPTIONS.map((text) => ({ type: 'button', text, onPressed: text })),
      },
    ],
  },
});
