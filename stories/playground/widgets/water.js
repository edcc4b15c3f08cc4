// It runs as you type, and is kept in this browser.
jsr.view({ glasses: 0 }, (state) => ({
  type: 'column',
  crossAxisAlignment: 'center',
  padding: 24,
  spacing: 12,
  children: [
    { type: 'icon', name: 'water_drop', size: 40, color: jsr.theme.accent2 },
    { type: 'text', data: `${state.glasses} of 8 glasses`, style: { fontSize: 22 } },
    {
      type: 'button',
      text: 'Drink one',
      icon: 'add',
      onPressed() {
        state.glasses += 1;
        console.log('drank glass', state.glasses);
        jsr.fa.emit('drank', { glasses: state.glasses });
      },
    },
  ],
}));
