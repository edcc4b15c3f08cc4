const DEFAULTS = { name: '', email: '', seat: 'Window', bike: false, sent: false };

let hasTried = false;

const mistakesOf = ({ name, email }) => ({
  name: name.trim() ? undefined : 'Enter the name for the ticket.',
  email: /^\S+@\S+\.\S+$/.test(email.trim()) ? undefined : 'Enter an address like ada@example.com.',
});

function send(state) {
  hasTried = true;
  if (Object.values(mistakesOf(state)).some(Boolean)) return;
  const { name, email, seat, bike } = state;
  state.sent = true;
  jsr.fa.emit('details', { name: name.trim(), email: email.trim(), seat, bike });
}

const heading = (icon, color, title, note) => ({
  type: 'row',
  crossAxisAlignment: 'center',
  gap: 12,
  children: [
    {
      type: 'container',
      padding: 10,
      decoration: { color, borderRadius: 12 },
      child: { type: 'icon', name: icon, size: 24, color: jsr.theme.onAccent },
    },
    {
      type: 'expanded',
      child: {
        type: 'column',
        children: [
          { type: 'text', data: title, style: { fontSize: 17, fontWeight: 'w600' } },
          { type: 'text', data: note, style: { fontSize: 13, color: jsr.theme.muted } },
        ],
      },
    },
  ],
});

const field = (state, key, props) => ({
  type: 'textField',
  value: state[key],
  errorText: hasTried ? mistakesOf(state)[key] : undefined,
  onChange: ({ value }) => (state[key] = value),
  onSubmit: () => send(state),
  ...props,
});

const form = (state) => [
  heading('confirmation_number', jsr.theme.accent2, 'Who is travelling?', 'As on your passport'),
  field(state, 'name', { label: 'Name' }),
  field(state, 'email', { label: 'Email', keyboardType: 'email' }),
  {
    type: 'segmentedButton',
    segments: ['Window', 'Aisle'],
    selected: [state.seat],
    onChange: ({ value }) => (state.seat = value ?? state.seat),
  },
  {
    type: 'switch',
    label: 'I am bringing a bike',
    value: state.bike,
    onChange: ({ value }) => (state.bike = value),
  },
  { type: 'button', text: 'Send details', onPressed: () => send(state) },
];

const receipt = (state) => [
  heading('check', jsr.theme.accent, state.name, `${state.seat} seat, ${state.email}`),
  { type: 'outlinedButton', text: 'Change', onPressed: () => (state.sent = false) },
];

jsr.view(DEFAULTS, (state) => ({
  type: 'column',
  crossAxisAlignment: 'stretch',
  padding: 16,
  gap: 14,
  children: state.sent ? receipt(state) : form(state),
}));
