let glasses = 0;

function draw() {
  jsr.render({
    type: 'center',
    child: {
      type: 'column',
      mainAxisSize: 'min',
      children: [
        { type: 'text', data: `Glasses: ${glasses}`, style: { fontSize: 24 } },
        { type: 'sizedBox', height: 12 },
        { type: 'button', text: 'Drink one', onPressed: 'drink' },
      ],
    },
  });
}

jsr.onEvent((action, { value }) => {
  if (action === 'drink') jsr.storage.set('glasses', ++glasses);
  if (action === 'state.sync') glasses = value;
  draw();
});

jsr.storage.get('glasses').then((stored) => {
  glasses = stored ?? 0;
  draw();
});
