let refreshes = 0;

async function draw() {
  const glasses = (await jsr.storage.get('glasses')) ?? 0;
  jsr.render({
    type: 'center',
    child: {
      type: 'column',
      mainAxisSize: 'min',
      children: [
        { type: 'text', data: `${glasses} of 8`, style: { fontSize: 28, fontWeight: 'bold' } },
        { type: 'text', data: `Refreshes: ${refreshes}`, style: { color: jsr.theme.muted } },
        { type: 'textButton', text: 'Add', onPressed: 'add', payload: { glasses } },
      ],
    },
  });
}

jsr.onEvent((action, { glasses }) => {
  if (action === 'tile.refresh') refreshes++;
  if (action === 'add') jsr.storage.set('glasses', glasses + 1);
  return draw();
});

draw();
