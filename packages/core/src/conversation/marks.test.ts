import { expect, onTestFinished, test, vi } from 'vitest';
import { never, present, settle } from '../test/calls.ts';
import { openTab, stream } from '../test/tabs.ts';

const fail = () => Promise.reject(new Error('overloaded'));

test.each([
  ['failed', ({ say }) => say(stream('Ha', 'lf', fail)), ['Hi', 'Half (failed)']],
  ['cut', ({ say, mark }) => say('Half').then(() => mark('cut')), ['Hi', 'Half (cut)']],
  ['empty', ({ say }) => say(stream(null, '')), ['Hi (empty)']],
])(
  'a reply that is %s is marked, also after a reload, and a retry replaces it',
  async (_, run, lines) => {
    const first = openTab({ run });
    await first.send('Hi');
    expect(first.lines()).toEqual(lines);

    const { chat, lines: now } = openTab({ store: first.store });
    await chat.ready;
    expect([now(), chat.canRetry]).toEqual([lines, true]);
    await chat.retry();
    expect([now(), first.lines(), chat.canRetry]).toEqual([['Hi', 'Ok.'], ['Hi', 'Ok.'], false]);
  },
);

test('Stop keeps all that was said, and marks it', async () => {
  const { chat, lines } = openTab({ run: ({ say }) => say(stream('Ha', 'lf', never)) });
  chat.send('Hi');
  await settle();
  chat.abort();
  await chat.idle();
  expect(lines()).toEqual(['Hi', 'Half (stopped)']);
});

test('the turn cap ends a run with a mark, and a retry gives it as many turns again', async () => {
  const { chat, send } = openTab({
    maxTurns: 2,
    async run({ nextTurn, callTools }) {
      while (nextTurn()) await callTools([{ id: 'call_0', name: 'missing', arguments: {} }]);
    },
  });
  await send('Hi');
  await chat.retry();
  expect(chat.entries.map(({ mark }) => mark?.reason ?? '').join()).toBe(',,,,turn-cap');
  expect(chat.error).toBeUndefined();
});

test('null pieces add nothing, and half a character never stays', async () => {
  const seen = [];
  const { send, lines } = openTab({
    run: ({ say }) =>
      say(stream('a\ud83d', () => void seen.push(lines()[1]), '\ude00', null, '\ud83d')),
  });
  await send('Hi \udc00');
  expect([seen, lines()]).toEqual([['a'], ['Hi \ufffd', 'a😀\ufffd']]);
});

test('a call id that is used twice gives two widgets', async () => {
  const { chat, send } = openTab({ run: ({ callTools }) => callTools([present({}, 'call_0')]) });
  await send('One');
  await send('Two');
  expect(new Set(chat.entries.flatMap(({ widgetId }) => widgetId ?? [])).size).toBe(2);
});

test('a stream is shown and saved by the clock, not for each piece', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const piece = () => new Promise((resolve) => setTimeout(resolve, 1, 'word '));
  const pieces = Array(3_000).fill(piece);
  const { chat, store, lines } = openTab({ run: ({ say }) => say(stream(...pieces)) });
  const [told, written] = [vi.fn(), vi.spyOn(store, 'writeItem')];
  chat.subscribe(told);
  chat.send('Hi');
  await vi.advanceTimersByTimeAsync(1_500);
  expect(lines()[1].length).toBeGreaterThan(7_000);
  await vi.advanceTimersByTimeAsync(2_000);
  expect(lines()).toEqual(['Hi', 'word '.repeat(3_000)]);
  expect(told.mock.calls.length).toBeLessThan(120);
  expect(written.mock.calls.length).toBeLessThan(8);
});

test("a provider's error object is shown by its message", async () => {
  const error = { error: { message: 'Overloaded', type: 'server_error' } };
  const { chat, send } = openTab({
    run: ({ say }) => say('Half').then(() => Promise.reject(error)),
  });
  await send('Hi');
  expect(chat.entries.at(-1).mark).toEqual({ reason: 'failed', detail: 'Overloaded' });
});
