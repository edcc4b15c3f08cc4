import { expect, test, vi } from 'vitest';
import { ChatSession } from '../index.ts';
import { SECRET, settle, WIDGET } from '../test/calls.ts';

function open(deliver = vi.fn()) {
  const session = new ChatSession({ deliver, records: [{ ...WIDGET, id: 'w' }] });
  const delivered = () => deliver.mock.calls.map(([batch]) => batch.map(({ text }) => text));
  return { session, delivered };
}

const event = (name) => `[widget Poll] ${name} {}`;

test('an event starts a run, and one that follows at once waits for it', async () => {
  const { session, delivered } = open();
  session.emit('w', 'a');
  session.emit('w', 'b');
  expect(delivered()).toEqual([[event('a')]]);
  await settle();
  expect(delivered()).toEqual([[event('a')], [event('b')]]);
  expect(session.widget('w').eventCount).toBe(2);
});

test('during a run events are pending, and those not taken start the next', () => {
  const { session, delivered } = open();
  session.startRun();
  session.emit('w', 'a');
  expect(session.pending).toMatchObject([{ kind: 'event', widgetId: 'w', text: event('a') }]);
  expect(session.takeMessages()).toHaveLength(1);

  session.emit('w', 'b');
  session.send('typed');
  expect(delivered()).toEqual([]);
  session.endRun();
  expect(delivered()).toEqual([[event('b'), 'typed']]);
});

test('a failed delivery keeps its messages until a retry, and does not loop', async () => {
  const { session, delivered } = open(vi.fn().mockRejectedValueOnce(new Error('offline')));
  session.emit('w', 'a');
  await settle();
  session.endRun();
  expect(session).toMatchObject({ deliveryError: 'offline', pending: [{ text: event('a') }] });

  await session.retryDelivery();
  expect(delivered()).toEqual([[event('a')], [event('a')]]);
  expect(session).toMatchObject({ deliveryError: undefined, pending: [] });
});

test('messages wait for a receiver, and are masked as they leave', async () => {
  const session = new ChatSession();
  session.send(`key ${SECRET}`);
  await session.secrets.set('KEY', SECRET);
  const deliver = vi.fn();
  session.connect(deliver);
  await settle();
  expect(deliver.mock.calls).toMatchObject([[[{ text: 'key ***' }]]]);
});

test('an error is told once, and a widget has five to tell', () => {
  const { session } = open();
  session.startRun();
  const report = (message) => session.reportError('w', { kind: 'callback', message });
  expect(report('row 1')).toContain('row 1');
  expect(report('row 2')).toBeUndefined();
  for (const message of 'abcdefg') report(message);
  expect(session.pending).toHaveLength(5);
  expect(session.widget('w').eventCount).toBe(0);
});
