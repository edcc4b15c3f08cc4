let count = 0;

function render() {
  jsr.render({
    type: 'column',
    children: [
      { type: 'text', data: `Count: ${count}`, style: { fontSize: 20 } },
      { type: 'button', text: 'Add', onPressed: 'add' },
    ],
  });
}

jsr.onEvent(() => {
  count++;
  render();
});
render();
