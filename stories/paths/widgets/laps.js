let laps = 0;

function render() {
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      spacing: 12,
      crossAxisAlignment: 'center',
      children: [
        { type: 'text', data: `Laps: ${laps}`, style: { fontSize: 22, fontWeight: 'w600' } },
        { type: 'button', text: 'Add a lap', icon: 'add', onPressed: 'add' },
      ],
    },
  });
}

jsr.onEvent(() => {
  jsr.storage.set('laps', ++laps);
  render();
});
jsr.storage.get('laps').then((saved) => {
  laps = saved ?? 0;
  render();
});
