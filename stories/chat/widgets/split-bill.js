const BILL = 138;

const text = (data, fontSize, color, fontWeight) => ({
  type: 'text',
  data,
  style: { fontSize, color, fontWeight },
});

const shareOf = ({ people, tip }) => (BILL * (1 + tip / 100)) / people;

const slider = (state, key, props) => ({
  type: 'slider',
  value: state[key],
  onChange: ({ value }) => (state[key] = Math.round(value)),
  ...props,
});

jsr.view({ people: 4, tip: 10 }, (state) => ({
  type: 'column',
  crossAxisAlignment: 'stretch',
  padding: 16,
  gap: 12,
  children: [
    {
      type: 'container',
      padding: 18,
      decoration: {
        borderRadius: 14,
        gradient: { colors: ['#4338CA', '#9D174D'], begin: 'topLeft', end: 'bottomRight' },
      },
      child: {
        type: 'column',
        children: [
          text('Each of you pays', 13, '#E0E7FF'),
          text(`€${shareOf(state).toFixed(2)}`, 36, '#FFFFFF', 'w700'),
          text(`of a €${BILL} dinner, plus the tip`, 13, '#E0E7FF'),
        ],
      },
    },
    slider(state, 'people', { label: `${state.people} people`, min: 2, max: 8, divisions: 6 }),
    slider(state, 'tip', { label: `${state.tip}% tip`, min: 0, max: 20, divisions: 4 }),
  ],
}));
