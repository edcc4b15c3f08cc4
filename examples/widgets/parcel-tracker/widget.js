// Asks for an API key through the host's prompt, then calls a web service with it.
const STAGES = ['Collected', 'At the depot', 'Out for delivery', 'Delivered'];

let number = '';
let note = 'Enter the number on your receipt.';
let stage = -1;

/** @returns {WidgetNode} */
const stageRow = (name, index) => ({
  type: 'row',
  spacing: 10,
  crossAxisAlignment: 'center',
  children: [
    {
      type: 'icon',
      name: index <= stage ? 'check' : 'remove',
      size: 18,
      color: index <= stage ? jsr.theme.accent : jsr.theme.muted,
    },
    { type: 'text', data: name, style: { fontWeight: index === stage ? 'bold' : 'normal' } },
  ],
});

function render() {
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      spacing: 10,
      children: [
        {
          type: 'row',
          spacing: 8,
          children: [
            {
              type: 'expanded',
              child: {
                type: 'textField',
                hint: 'Tracking number',
                onChange: 'edit',
                onSubmit: 'track',
              },
            },
            { type: 'button', text: 'Track', onPressed: 'track' },
          ],
        },
        { type: 'text', data: note, style: { color: jsr.theme.muted } },
        ...STAGES.map(stageRow),
      ],
    },
  });
}

async function apiKey() {
  const { keys } = await jsr.fa.keys.list();
  const { value } = keys.includes('PARCEL_API_KEY')
    ? await jsr.fa.keys.get('PARCEL_API_KEY')
    : await jsr.fa.keys.request('PARCEL_API_KEY', 'To look up your parcel.');
  return value;
}

async function track() {
  try {
    const headers = { Authorization: `Bearer ${await apiKey()}` };
    const url = `https://parcels.example/v1/${encodeURIComponent(number)}`;
    const parcel = await jsr.fetchJson(url, { headers });
    [stage, note] = [STAGES.indexOf(parcel.stage), `Expected ${parcel.expected}`];
    await jsr.fa.emit('tracked', { number, stage: parcel.stage });
  } catch (error) {
    [stage, note] = [-1, error instanceof Error ? error.message : String(error)];
  }
  render();
}

jsr.onEvent((actionId, { value }) => {
  if (actionId === 'edit') number = value.trim();
  else if (number) return track();
});
jsr.onThemeChange(render);
render();
