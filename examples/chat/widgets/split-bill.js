const BILL = 86;

let state = { people: 4, tip: 10 };

const each = () => ((BILL * (1 + state.tip / 100)) / state.people).toFixed(2);

const row = (children) => ({ type: 'row', crossAxisAlignment: 'center', children });

const slider = (key, label, min, max) =>
  row([
    { type: 'sizedBox', width: 76, child: { type: 'text', data: label } },
    {
      type: 'expanded',
      child: { type: 'slider', min, max, divisions: max - min, value: state[key], onChanged: key },
    },
  ]);

function render() {
  const share = {
    type: 'column',
    children: [
      { type: 'text', data: `€${each()} each`, style: { fontSize: 26, fontWeight: 'w700' } },
      { type: 'text', data: `of a €${BILL} bill`, style: { color: jsr.theme.muted } },
    ],
  };
  const style = { backgroundColor: jsr.theme.accent2, foregroundColor: jsr.theme.onAccent };
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      children: [
        row([
          { type: 'expanded', child: share },
          { type: 'button', text: 'Settle up', icon: 'check', onPressed: 'settle', style },
        ]),
        { type: 'sizedBox', height: 8 },
        slider('people', `${state.people} people`, 2, 8),
        slider('tip', `${state.tip}% tip`, 0, 20),
      ],
    },
  });
}

jsr.onEvent((action, payload) => {
  if (action === 'settle') return jsr.fa.emit('settled', { ...state, each: each() });
  state[action] = Math.round(payload.value);
  jsr.storage.set('state', state);
  render();
});
jsr.onThemeChange(render);
jsr.storage.get('state').then((saved) => {
  state = saved ?? state;
  render();
});
