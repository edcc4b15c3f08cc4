// Needs the calendar permission, and says so when it is off.
const HOURS = [9, 10, 11, 13, 14, 15, 16];
const HOUR_MS = 60 * 60 * 1000;

const clock = (hour) => `${String(hour).padStart(2, '0')}:00`;

function show(title, detail, chips = []) {
  jsr.render({
    type: 'padding',
    padding: 16,
    child: {
      type: 'column',
      crossAxisAlignment: 'stretch',
      spacing: 8,
      children: [
        { type: 'text', data: title, style: { fontSize: 18, fontWeight: 'w600' } },
        { type: 'text', data: detail, style: { color: jsr.theme.muted } },
        { type: 'wrap', spacing: 8, runSpacing: 0, children: chips },
      ],
    },
  });
}

async function offerSlots() {
  show('Find an hour', 'Reading your calendar…');
  const { events } = await jsr.fa.calendar({ days: 1 });
  const free = HOURS.filter((hour) => {
    const start = new Date().setHours(hour, 0, 0, 0);
    return !events.some((event) => event.startMs < start + HOUR_MS && event.endMs > start);
  });
  const chips = free.map((hour) => ({
    type: 'chip',
    label: clock(hour),
    onTap: 'book',
    payload: { hour },
  }));
  show('Find an hour', free.length ? 'You are free today at:' : 'Today is full.', chips);
}

async function book(hour) {
  await jsr.fa.calendar.create({ title: 'Focus time', startHour: hour });
  show('Booked', `Focus time starts at ${clock(hour)}.`);
  await jsr.fa.emit('booked', { at: clock(hour) });
}

const explain = (error) =>
  show('No calendar', error.message, [
    { type: 'chip', label: 'Try again', icon: 'refresh', onTap: 'retry' },
  ]);

jsr.onEvent((actionId, { hour }) =>
  (actionId === 'book' ? book(hour) : offerSlots()).catch(explain),
);
offerSlots().catch(explain);
