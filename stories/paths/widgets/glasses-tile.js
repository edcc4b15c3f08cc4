let glasses = 0;
let refreshes = 0;

function draw() {
  jsr.render({
    type: 'center',
    child: {
      type: 'column',
      mainAxisSize: 'min',
      children: [
        { type: 'text', data: `${glasses} of 8`, style: { fontSize: 28, fontWeight: 'bold' } },
        { type: 'text', data: `Refreshes: ${refreshes}`, style: { color: jsr.theme.muted } },
        { type: 'textButton', text: 'Add', onPressed: 'add' },
      ],
    },
  });
}

jsr.onEvent((action, { value }) => {
  if (action === 'tile.refresh') refreshes++;
  if (action === 'state.sync') glasses = value;
  if (action === 'add') jsr.storage.set('glasses', ++glasses);
  draw();
});

jsr.storage.get('glasses').then((stored) => {
  glasses = stored ?? 0;
  draw();
});
