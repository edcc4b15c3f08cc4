import { expect, onTestFinished, test, vi } from 'vitest';
import { ChatSession, createMemoryStore } from '../index.ts';
import { never, present, settle, WIDGET } from '../test/calls.ts';
import { openTab } from '../test/tabs.ts';

const BOOM = { kind: 'callback', message: 'boom' };
const records = [{ ...WIDGET, id: 'w' }];
const run = ({ callTools }) => callTools([present()]);

/** A store that answers a claim later, as IndexedDB and a server do. */
function distantStore() {
  const store = createMemoryStore();
  return { ...store, claim: async (...args) => store.claim(...args) };
}

/** Each tab's copy of the newest widget throws, again and again. */
async function keepFailing(...tabs) {
  for (let round = 0; round < 6; round++) {
    for (const { session } of tabs) session.reportError(session.widgets.at(-1).id, BOOM);
    await Promise.all(tabs.map(({ chat }) => chat.idle()));
  }
}

test('a model that keeps failing gets two repairs, and two more once the user acts', async () => {
  const tab = openTab({ run });
  await tab.send('Lunch?');
  await keepFailing(tab);
  expect([tab.run.mock.calls.length, tab.session.repairsPaused]).toEqual([3, true]);
  await tab.send('Try again');
  expect(tab.session.repairsPaused).toBe(false);
  await keepFailing(tab);
  expect(tab.run).toHaveBeenCalledTimes(6);
});

test('a second tab adds no repairs', async () => {
  const store = distantStore();
  const tabs = [openTab({ run, store }), openTab({ run, store })];
  await tabs[0].send('Lunch?');
  await keepFailing(...tabs);
  await keepFailing(...tabs.toReversed());
  expect(tabs.flatMap((tab) => tab.run.mock.calls)).toHaveLength(3);
});

test('two tabs that have not heard of each other send one notice', async () => {
  const store = { ...distantStore(), watchRecords: undefined };
  const deliver = vi.fn();
  for (const session of [1, 2].map(
    () => new ChatSession({ chatId: 'c', store, records, deliver }),
  )) {
    session.reportOverflow('w', { overflowPx: 9, viewportWidth: 320 });
  }
  await settle();
  expect(deliver).toHaveBeenCalledOnce();
  expect(deliver.mock.calls[0][0][0].text).not.toContain('scroll');
});

test('Stop drops the notices that wait and those that follow, but not what the user sent', async () => {
  const { session, chat, run, lines } = openTab({ records });
  run.mockImplementationOnce(never);
  chat.send('Hi');
  await settle();
  session.reportError('w', BOOM);
  session.emit('w', 'vote');
  chat.abort();
  session.emit('w', 'timer', {}, { byUser: false });
  session.reportError('w', { ...BOOM, message: 'later' });
  await chat.idle();
  expect(lines()).toEqual([
    'Hi (stopped)',
    '[widget Poll] vote {}',
    '[widget Poll] timer {}',
    'Ok.',
  ]);
});

test('a double click sends one event', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const session = new ChatSession({ records });
  for (const wait of [150, 600, 0]) {
    session.emit('w', 'vote');
    vi.advanceTimersByTime(wait);
  }
  expect([session.pending.length, session.widget('w').eventCount]).toEqual([2, 2]);
});

test("another tab's widgets come, change and go, and the others stay as they are", async () => {
  const store = createMemoryStore();
  const [here, there] = [1, 2].map(() => new ChatSession({ chatId: 'c', store }));
  await here.runToolCalls([present()]);
  const [own] = here.widgets;
  await there.runToolCalls([present({ title: 'Theirs' })]);
  const { id } = there.widgets[1];
  here.emit(id, 'vote');
  await there.updateWidget(id, { jsSource: 'mended()' });
  expect(here.widgets[1]).toMatchObject({ jsSource: 'mended()', eventCount: 1, replayed: true });
  await store.deleteWidget('c', id);
  expect(here.widgets).toHaveLength(1);
  expect(here.widgets[0]).toBe(own);
});
