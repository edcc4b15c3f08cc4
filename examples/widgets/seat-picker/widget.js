// Reads its data from initialState, keeps the user's choice in storage and emits once.
const ROWS = [11, 12, 13];
const LETTERS = ['A', 'B', null, 'C', 'D'];

let taken = [];
let chosen = [];
let tickets = 1;

/** @returns {WidgetNode} */
function seat(name) {
  const { accent, onAccent, surfaceAlt, borderBright, text, muted } = jsr.theme;
  const isTaken = taken.includes(name);
  const isChosen = chosen.includes(name);
  return {
    type: 'inkWell',
    onTap: isTaken ? null : 'seat',
    payload: { name },
    child: {
      type: 'container',
      alignment: 'center',
      height: 40,
      decoration: {
        color: isChosen ? accent : isTaken ? null : surfaceAlt,
        borderColor: isChosen || isTaken ? null : borderBright,
        borderRadius: 8,
      },
      child: isTaken
        ? { type: 'icon', name: 'close', size: 16, color: muted }
        : { type: 'text', data: name, style: { color: isChosen ? onAccent : text } },
    },
  };
}

/** @returns {WidgetNode} */
const seatRow = (row) => ({
  type: 'row',
  spacing: 8,
  children: LETTERS.map((letter) =>
    letter ? { type: 'expanded', child: seat(row + letter) } : { type: 'sizedBox', width: 16 },
  ),
});

function render() {
  const missing = tickets - chosen.length;
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      crossAxisAlignment: 'stretch',
      spacing: 8,
      children: [
        {
          type: 'text',
          data: missing ? `Choose ${missing} more` : `Seats ${chosen.join(' and ')}`,
          style: { fontSize: 18, fontWeight: 'w600' },
        },
        ...ROWS.map(seatRow),
        !missing && { type: 'button', text: 'Reserve', icon: 'check', onPressed: 'reserve' },
      ],
    },
  });
}

jsr.onEvent((actionId, { name }) => {
  if (actionId === 'reserve') return jsr.fa.emit('reserved', { seats: chosen });
  const others = chosen.filter((other) => other !== name);
  chosen = others.length < chosen.length ? others : [...chosen, name].slice(-tickets);
  jsr.storage.set('chosen', chosen);
  render();
});
jsr.onThemeChange(render);

Promise.all(['taken', 'chosen', 'tickets'].map((key) => jsr.storage.get(key))).then((stored) => {
  [taken, chosen, tickets] = [stored[0] ?? [], stored[1] ?? [], stored[2] ?? 1];
  render();
});
