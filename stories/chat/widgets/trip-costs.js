const TRIPS = [
  { place: 'Annecy', train: 78, room: 95, food: 42 },
  { place: 'Marseille', train: 64, room: 80, food: 38 },
  { place: 'Ghent', train: 52, room: 110, food: 45 },
  { place: 'Nantes', train: 90, room: 72, food: 32 },
];

const costsOf = ({ place, train, room, food }, nights) => ({
  place,
  train,
  stay: (room + food) * nights,
  total: train + (room + food) * nights,
});

const text = (data, style) => ({ type: 'text', data, style });

jsr.view({ nights: 2 }, (state) => {
  const { accent, accent2, muted } = jsr.theme;
  const rows = TRIPS.map((trip) => costsOf(trip, state.nights));
  const best = rows.reduce((least, row) => (row.total < least.total ? row : least));
  return {
    type: 'column',
    crossAxisAlignment: 'stretch',
    padding: 16,
    gap: 14,
    children: [
      {
        type: 'column',
        children: [
          text('Cheapest for one person', { fontSize: 13, color: muted }),
          text(`${best.place}, €${best.total}`, { fontSize: 24, fontWeight: 'w700' }),
        ],
      },
      {
        type: 'slider',
        label: state.nights > 1 ? `${state.nights} nights` : '1 night',
        min: 1,
        max: 5,
        divisions: 4,
        value: state.nights,
        onChange: ({ value }) => (state.nights = Math.round(value)),
      },
      {
        type: 'chart',
        chartType: 'bar',
        stacked: true,
        height: 200,
        format: 'EUR',
        labels: rows.map((row) => row.place),
        series: [
          { label: 'Train', color: accent, data: rows.map((row) => row.train) },
          { label: 'Room and food', color: accent2, data: rows.map((row) => row.stay) },
        ],
      },
      {
        type: 'table',
        sortable: true,
        columns: [
          'Place',
          ...['Total', 'Train', 'Stay'].map((label) => ({
            label,
            key: label.toLowerCase(),
            format: 'EUR',
          })),
        ],
        rows,
      },
    ],
  };
});
