const BASICS = ['Tickets', 'Walking shoes', 'Charger'];

const text = (data, style) => ({ type: 'text', data, style });

const checkbox = (state, label) => ({
  type: 'checkbox',
  label,
  value: !!state.packed[label],
  onChange: ({ value }) => (state.packed[label] = value),
});

const forecastCard = (state) => ({
  type: 'container',
  padding: 12,
  decoration: { color: jsr.theme.surfaceAlt, borderRadius: 12 },
  child: {
    type: 'column',
    gap: 4,
    children: [
      {
        type: 'row',
        crossAxisAlignment: 'center',
        gap: 8,
        children: [
          { type: 'icon', name: 'water_drop', size: 20, color: jsr.theme.accent2 },
          { type: 'expanded', child: text(state.forecast.summary, { fontWeight: 'w600' }) },
        ],
      },
      ...state.forecast.items.map((item) => checkbox(state, item)),
    ],
  },
});

// The agent sets `forecast`, and the user `packed`, so neither overwrites the other.
jsr.view({ packed: {}, forecast: null }, (state) => {
  const items = [...BASICS, ...(state.forecast?.items ?? [])];
  const done = items.filter((item) => state.packed[item]).length;
  return {
    type: 'column',
    crossAxisAlignment: 'stretch',
    padding: 16,
    gap: 10,
    children: [
      text(`${done} of ${items.length} packed`, { fontSize: 24, fontWeight: 'w700' }),
      {
        type: 'linearProgressIndicator',
        value: done / items.length,
        color: jsr.theme.accent,
        semanticsLabel: 'Packed',
      },
      { type: 'column', children: BASICS.map((item) => checkbox(state, item)) },
      state.forecast
        ? forecastCard(state)
        : {
            type: 'button',
            text: 'Check the forecast',
            icon: 'cloud',
            onPressed: () => jsr.fa.emit('forecast', { packed: done }),
          },
    ],
  };
});
