const BILL = 86;

const row = (children) => ({ type: 'row', crossAxisAlignment: 'center', children });

function slider(state, key, label, min, max) {
  const onChanged = ({ value }) => (state[key] = Math.round(value));
  return row([
    { type: 'sizedBox', width: 76, child: { type: 'text', data: label } },
    {
      type: 'expanded',
      child: { type: 'slider', min, max, divisions: max - min, value: state[key], onChanged },
    },
  ]);
}

jsr.view({ people: 4, tip: 10 }, (state) => {
  const each = ((BILL * (1 + state.tip / 100)) / state.people).toFixed(2);
  const share = {
    type: 'column',
    children: [
      { type: 'text', data: `€${each} each`, style: { fontSize: 26, fontWeight: 'w700' } },
      { type: 'text', data: `of a €${BILL} bill`, style: { color: jsr.theme.muted } },
    ],
  };
  const onPressed = () => void jsr.fa.emit('settled', { ...state, each });
  return {
    type: 'column',
    padding: 16,
    children: [
      row([
        { type: 'expanded', child: share },
        { type: 'button', text: 'Settle up', icon: 'check', onPressed },
      ]),
      { type: 'sizedBox', height: 8 },
      slider(state, 'people', `${state.people} people`, 2, 8),
      slider(state, 'tip', `${state.tip}% tip`, 0, 20),
    ],
  };
});
