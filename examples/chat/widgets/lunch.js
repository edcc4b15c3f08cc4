const PLACES = [
  { place: 'Ramen bar', minutes: 4, emoji: '🍜', colors: ['#FDBA74', '#FB7185'] },
  { place: 'Taco truck', minutes: 6, emoji: '🌮', colors: ['#FDE047', '#FB923C'] },
  { place: 'Salad garden', minutes: 9, emoji: '🥗', colors: ['#BEF264', '#2DD4BF'] },
];

const text = (data, style) => ({ type: 'text', data, style });

async function invite(state) {
  const content = `Invite my team to lunch, in one short line. The place: ${state.chosen}`;
  try {
    await jsr.fa.llm.stream([{ role: 'user', content }], (soFar) => (state.invitation = soFar));
  } catch (error) {
    state.invitation = `No invitation: ${error.message}`;
  }
}

function card({ place, minutes, emoji, colors }, state) {
  const { accent2, border, muted } = jsr.theme;
  const picture = {
    type: 'container',
    height: 84,
    alignment: 'center',
    decoration: { borderRadius: 9, gradient: { colors, begin: 'topLeft', end: 'bottomRight' } },
    child: text(emoji, { fontSize: 40 }),
  };
  const caption = {
    type: 'column',
    children: [
      text(place, { fontWeight: 'w600' }),
      text(`${minutes} min walk`, { fontSize: 12, color: muted }),
    ],
  };
  return {
    type: 'inkWell',
    onTap() {
      Object.assign(state, { chosen: place, invitation: '' });
      jsr.fa.emit('chosen', { place, minutes });
    },
    borderRadius: 14,
    child: {
      type: 'animatedContainer',
      padding: 4,
      decoration: {
        borderRadius: 14,
        borderWidth: 2,
        borderColor: place === state.chosen ? accent2 : border,
      },
      child: {
        type: 'column',
        crossAxisAlignment: 'stretch',
        children: [picture, { type: 'padding', padding: 6, child: caption }],
      },
    },
  };
}

jsr.view({ chosen: null, invitation: '' }, (state) => {
  const { chosen, invitation } = state;
  const note = invitation || (chosen ? `You chose: ${chosen}` : 'Pick a place.');
  const footer = [{ type: 'expanded', child: text(note, { color: jsr.theme.muted }) }];
  if (chosen) {
    footer.push({
      type: 'outlinedButton',
      text: 'Invite the team',
      onPressed: () => invite(state),
    });
  }
  const cards = PLACES.map((place) => ({ type: 'expanded', child: card(place, state) }));
  return {
    type: 'padding',
    padding: 14,
    child: {
      type: 'column',
      spacing: 14,
      children: [
        { type: 'row', spacing: 8, children: cards },
        { type: 'row', spacing: 8, crossAxisAlignment: 'center', children: footer },
      ],
    },
  };
});
