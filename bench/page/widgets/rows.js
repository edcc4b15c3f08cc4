/* global COUNT */
const labels = Array.from({ length: COUNT }, (_, index) => `Row ${index}`);
let clicks = 0;

function render() {
  jsr.render({
    type: 'column',
    children: labels.map((label, index) => ({
      type: 'row',
      children: [
        { type: 'text', data: label },
        { type: 'button', text: 'Add', onPressed: 'add', payload: { index } },
      ],
    })),
  });
}

jsr.onEvent((action, { index }) => {
  labels[index] = `Clicked ${++clicks}`;
  render();
});
render();
