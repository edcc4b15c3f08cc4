import { describe, expect, test, vi } from 'vitest';
import {
  fakeBackends,
  fakeCalendar,
  fakeContacts,
  fakeExec,
  fakeHealth,
  fakeHome,
  fakeKeys,
  fakeSecrets,
} from './index.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The start of Wednesday 15 January 2025. */
const TODAY = Date.UTC(2025, 0, 15);
const context = { widget: { id: 'w' }, timeZone: 'UTC', now: () => TODAY, delay: async () => {} };

describe('the controls', () => {
  test('record each call, and fail only where told to', async () => {
    const contacts = fakeContacts().fail('offline', { method: 'delete', times: 1 });
    expect(await contacts.get({ id: 'c1' }, context)).toBeDefined();
    await expect(contacts.delete({ id: 'c1' }, context)).rejects.toThrow('offline');
    expect(contacts.state.contacts).toHaveLength(5);
    await contacts.delete({ id: 'c1' }, context);
    expect(contacts.state.contacts).toHaveLength(4);
    expect(contacts.calls).toEqual(
      ['get', 'delete', 'delete'].map((method) => ({ method, request: { id: 'c1' }, time: TODAY })),
    );
  });

  test("delay on the widget's clock, and recover undoes everything", async () => {
    const delay = vi.fn();
    const exec = fakeExec().delay(300).refuse();
    const run = () => exec({ command: 'echo hi' }, { ...context, delay });
    expect(await run()).toMatchObject({ exitCode: 126 });
    exec.fail().recover();
    expect(await run()).toMatchObject({ stdout: 'hi\n' });
    expect(delay.mock.calls).toEqual([[300], [0]]);
  });

  test('refuse a method that the backend lacks', () => {
    expect(() => fakeHealth().fail('x', { method: 'steps' })).toThrow(
      'The health backend has no method "steps". Use one of: summary.',
    );
  });
});

test('fakeBackends shares nothing between sets, and has keys only on request', async () => {
  const data = { contacts: { contacts: [{ id: 'c2', name: 'Ann', phones: [], emails: [] }] } };
  const { contacts, keys } = fakeBackends(data);
  expect(await contacts.create({ name: 'Bo' }, context)).toBe('c3');
  expect(fakeBackends(data).contacts.state.contacts).toHaveLength(1);
  expect([keys, await fakeBackends({ keys: {} }).keys.list(context)]).toEqual([
    undefined,
    ['WEATHER_API_KEY'],
  ]);
});

test('fakeBackends names a backend that does not exist', () => {
  expect(() => fakeBackends({ calender: {} })).toThrow(
    'There is no fake "calender". Use one of: llm, calendar,',
  );
});

describe('the calendar', () => {
  const event = { title: 'Run', startMs: TODAY + 7 * HOUR, endMs: TODAY + 8 * HOUR, allDay: false };
  const list = (calendar, days, where = context) =>
    calendar.events({ startMs: TODAY, endMs: TODAY + days * DAY }, where);
  const dates = (events) =>
    events.map(({ startMs }) => new Date(startMs).toISOString().slice(5, 10));
  const repeating = (rule) =>
    fakeCalendar({ events: [{ ...event, id: 'e1', recurrence: { interval: 1, ...rule } }] });

  test('lists what is created, changed and not deleted, in order', async () => {
    const calendar = fakeCalendar();
    const id = await calendar.create(event, context);
    await calendar.update({ id, span: 'this', changes: { title: 'Swim' } }, context);
    await calendar.delete({ id: 'e2', span: 'this' }, context);
    expect((await list(calendar, 1)).map(({ title }) => title)).toEqual([
      'Swim',
      'Team stand-up',
      'Design review',
    ]);
    await expect(calendar.delete({ id: 'e2', span: 'this' }, context)).rejects.toThrow(
      'no event with id "e2"',
    );
  });

  test.each([
    [{ frequency: 'daily', interval: 2, count: 3 }, ['01-15', '01-17', '01-19']],
    [
      { frequency: 'weekly', interval: 2, daysOfWeek: ['MO', 'WE'], until: '2025-01-29' },
      ['01-15', '01-27', '01-29'],
    ],
    [
      { frequency: 'monthly', daysOfMonth: [15, 31], count: 4 },
      ['01-15', '01-31', '02-15', '03-15'],
    ],
    [{ frequency: 'yearly' }, ['01-15', '01-15']],
  ])('repeats %j', async (rule, expected) => {
    expect(dates(await list(repeating(rule), 400))).toEqual(expected);
  });

  test('keeps the hour on the wall across a clock change', async () => {
    const events = await list(repeating({ frequency: 'monthly' }), 100, {
      ...context,
      timeZone: 'Europe/London',
    });
    expect(events.map(({ startMs }) => new Date(startMs).getUTCHours())).toEqual([7, 7, 7, 6]);
  });

  test('changes one occurrence, or that one and the later ones', async () => {
    const calendar = repeating({ frequency: 'daily', count: 5 });
    await calendar.delete({ id: 'e1@2025-01-16', span: 'this' }, context);
    await calendar.update(
      { id: 'e1@2025-01-18', span: 'future', changes: { title: 'Swim' } },
      context,
    );
    const events = await list(calendar, 30);
    expect(dates(events)).toEqual(['01-15', '01-17', '01-18', '01-19']);
    expect(events.map(({ title }) => title)).toEqual(['Run', 'Run', 'Swim', 'Swim']);
  });
});

test.each([
  ['NÚÑ', ['c2']],
  ['(555) 014', ['c1']],
  ['55', []],
  ['', ['c1', 'c2']],
])('contacts match "%s"', async (query, ids) => {
  const found = await fakeContacts().search({ query, limit: 2, offset: 0 }, context);
  expect(found.map(({ id }) => id)).toEqual(ids);
});

test('a lamp stays as it was switched, by whichever means', async () => {
  const home = fakeHome();
  const lamp = async () => {
    const { isOn, services } = await home.read({ id: 'lamp' }, context);
    return [isOn, services[0].characteristics[0].value];
  };
  await home.setPower({ id: 'lamp', on: true }, context);
  expect(await lamp()).toEqual([true, true]);
  await home.executeScene({ id: 'good-night' }, context);
  expect(await lamp()).toEqual([false, false]);
  await home.write({ id: 'lamp', type: '00000025-0000-1000-8000-0026bb765291', value: 1 }, context);
  expect(await lamp()).toEqual([true, 1]);
  await expect(home.setBrightness({ id: 'kettle', brightness: 5 }, context)).rejects.toThrow(
    '"Kettle" has no writable characteristic',
  );
});

test('a requested key is saved, unless the user refuses', async () => {
  const keys = fakeKeys({ values: {}, answer: 'typed' });
  expect(await keys.request({ name: 'token' }, context)).toEqual({ name: 'TOKEN', value: 'typed' });
  expect(await keys.refuse().request({ name: 'OTHER' }, context)).toBeNull();
  expect(await keys.list(context)).toEqual(['TOKEN']);
});

test('secrets are kept apart by widget', async () => {
  const secrets = fakeSecrets();
  await secrets.set({ key: 'pin', value: '1234' }, context);
  expect(await secrets.get({ key: 'pin' }, context)).toBe('1234');
  expect(
    await secrets.get({ key: 'pin' }, { ...context, widget: { id: 'other' } }),
  ).toBeUndefined();
});
