const TRIPS = [
  {
    place: 'Annecy',
    note: 'Lake, 3 h 40',
    fare: 78,
    night: 95,
    icon: 'water_drop',
    sky: ['#0EA5E9', '#A7F3D0'],
  },
  {
    place: 'Marseille',
    note: 'Sea, 3 h 10',
    fare: 64,
    night: 80,
    icon: 'wb_sunny',
    sky: ['#F43F5E', '#FCD34D'],
  },
  {
    place: 'Ghent',
    note: 'Canals, 2 h',
    fare: 52,
    night: 110,
    icon: 'nights_stay',
    sky: ['#312E81', '#C084FC'],
  },
];

const choice = { place: 'Annecy', nights: 2 };

const text = (data, fontSize, color, fontWeight) => ({
  type: 'text',
  data,
  maxLines: 1,
  overflow: 'ellipsis',
  style: { fontSize, color, fontWeight },
});

const hill = (size, positioned) => ({
  type: 'container',
  width: size,
  height: size,
  positioned,
  decoration: { color: '#400B1020', borderRadius: size / 2 },
});

function postcard(trip) {
  return {
    type: 'container',
    height: 92,
    clip: true,
    decoration: {
      borderRadius: 9,
      gradient: { colors: trip.sky, begin: 'topCenter', end: 'bottomCenter' },
    },
    child: {
      type: 'stack',
      children: [
        {
          type: 'icon',
          name: trip.icon,
          size: 26,
          color: '#F2FFFFFF',
          positioned: { top: 10, right: 10 },
        },
        hill(170, { left: -50, top: 58 }),
        hill(220, { right: -70, top: 66 }),
      ],
    },
  };
}

function card(trip) {
  const { accent2, border, muted, text: ink } = jsr.theme;
  const chosen = trip.place === choice.place;
  return {
    type: 'inkWell',
    onTap: 'place',
    payload: { place: trip.place },
    borderRadius: 14,
    child: {
      type: 'animatedContainer',
      padding: 4,
      decoration: { borderRadius: 14, borderWidth: 2, borderColor: chosen ? accent2 : border },
      child: {
        type: 'column',
        crossAxisAlignment: 'stretch',
        children: [
          postcard(trip),
          { type: 'padding', padding: [6, 7, 2, 0], child: text(trip.place, 14, ink, 'w600') },
          { type: 'padding', padding: [6, 0, 2, 4], child: text(trip.note, 12, muted) },
        ],
      },
    },
  };
}

const nights = () => (choice.nights === 1 ? '1 night' : `${choice.nights} nights`);

const euros = (amount) =>
  amount.toLocaleString(jsr.locale, {
    style: 'currency',
    currency: 'EUR',
    maximumFractionDigits: 0,
  });

function total() {
  const trip = TRIPS.find(({ place }) => place === choice.place);
  return trip.fare + trip.night * choice.nights;
}

function render() {
  const { accent2, onAccent, muted, text: ink } = jsr.theme;
  const price = {
    type: 'column',
    children: [text(euros(total()), 22, ink, 'w600'), text('Train and room', 12, muted)],
  };
  jsr.render({
    type: 'padding',
    padding: 14,
    child: {
      type: 'column',
      spacing: 6,
      children: [
        {
          type: 'row',
          spacing: 8,
          children: TRIPS.map((trip) => ({ type: 'expanded', child: card(trip) })),
        },
        {
          type: 'row',
          crossAxisAlignment: 'center',
          children: [
            { type: 'sizedBox', width: 64, child: text(nights(), 14, ink, 'w500') },
            {
              type: 'expanded',
              child: { type: 'slider', min: 1, max: 5, value: choice.nights, onChange: 'nights' },
            },
          ],
        },
        {
          type: 'row',
          crossAxisAlignment: 'center',
          mainAxisAlignment: 'spaceBetween',
          children: [
            price,
            {
              type: 'button',
              text: `Book ${choice.place}`,
              icon: 'check',
              onPressed: 'book',
              style: { backgroundColor: accent2, foregroundColor: onAccent },
            },
          ],
        },
      ],
    },
  });
}

jsr.onEvent((action, payload) => {
  if (action === 'place') choice.place = payload.place;
  if (action === 'nights') choice.nights = Math.round(payload.value);
  if (action === 'book') jsr.fa.emit('book', { ...choice, total: total() });
  render();
});
jsr.onThemeChange(render);
render();
