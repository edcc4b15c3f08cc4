let glasses = 0;

function render() {
  jsr.render({
    type: 'padding',
    padding: 24,
    child: {
      type: 'column',
      crossAxisAlignment: 'center',
      spacing: 12,
      children: [
        { type: 'icon', name: 'water_drop', size: 40, color: jsr.theme.accent2 },
        { type: 'text', data: `${glasses} of 8 glasses`, style: { fontSize: 22 } },
        { type: 'button', text: 'Drink one', icon: 'add', onPressed: 'drink' },
      ],
    },
  });
}

jsr.onEvent(() => {
  glasses += 1;
  console.log('drank glass', glasses);
  jsr.fa.emit('drank', { glasses });
  render();
});
jsr.onThemeChange(render);
render();
