import { fakeBackends } from '@fa-widget/testing';
import { describe, expect, test } from 'vitest';
import { BRIDGE_METHODS, PERMISSIONS } from '../index.ts';
import {
  begin,
  codesOf,
  never,
  outcomeOf,
  refusalOf,
  start,
  startWith,
  valueOf,
} from '../test/start.ts';

const privacy = (subject, pane) =>
  `${subject} access was denied — enable it in the system privacy settings (Privacy & Security → ${pane})`;
const off = (flag) =>
  `${flag} permission is disabled for "Demo" (enable it in the app permissions)`;
const NO_MODEL = 'is not available in this session — connect a model in the Fa settings first';

/** By the start of the methods' names: the flag, the text without a backend, and that of a refusal. */
const SERVICES = {
  'asr.transcribe': [
    'microphone',
    'No ASR-capable endpoint is configured — connect an OpenAI-compatible provider (one that serves Whisper /audio/transcriptions) in the Fa settings, then try again.',
  ],
  'asr.record': [
    'microphone',
    'microphone recording is not available on this platform',
    privacy('microphone', 'Microphone'),
  ],
  calendar: [
    'calendar',
    'calendar is not available on this platform',
    privacy('calendar', 'Calendars'),
  ],
  contacts: [
    'contacts',
    'contacts are not available on this platform',
    privacy('contacts', 'Contacts'),
  ],
  'home.': [
    'homekit',
    'home control is not available on this platform',
    privacy('home', 'HomeKit'),
  ],
  health: [
    'health',
    'health data is not available on this platform',
    'health access was denied — enable it in the Health app (profile picture → Apps → Fa)',
  ],
  notify: [
    'notifications',
    'local notifications are not available on this platform',
    'notification access was denied — enable it in the system settings (System Settings → Notifications → Fa)',
  ],
  llm: ['llm', 'no LLM is connected — connect a model in the Fa settings first'],
  'keys.request': [
    'keys',
    'this host cannot prompt for secrets — ask the user to add the key in the Fa settings Keys section',
  ],
  keys: ['keys', 'host keys are not available in this session'],
  theme: [
    'theme',
    'theme packs are not available in this session — open a session screen that supports them',
  ],
  'media.readVideo': ['media', `video reading ${NO_MODEL}`],
  media: ['media', `media generation ${NO_MODEL}`],
};
const serviceOf = (method) =>
  Object.entries(SERVICES).find(([start]) => method.startsWith(start))?.[1];
const GATED = BRIDGE_METHODS.filter(serviceOf);

test('only these methods have no flag of their own above', () => {
  expect(BRIDGE_METHODS.filter((method) => !serviceOf(method))).toEqual([
    ...['emit', 'asr.stop', 'fetchJson', 'exec', 'openUrl', 'copy', 'download', 'loadAsset'],
    ...['secrets.get', 'secrets.set', 'hostCall', 'hostCallBinary', 'capture'],
  ]);
});

describe.each(GATED)('%s', (method) => {
  const [flag, missing, denied] = serviceOf(method);
  const call = `jsr.fa.call('${method}', { id: 'x' })`;

  test('checks the flag, then the backend, then system access', async () => {
    const backends = fakeBackends({ keys: {} });
    const permissions = PERMISSIONS.filter((other) => other !== flag);
    const barred = await start({ backends, permissions, surface: 'app' });
    expect(await refusalOf(barred, call)).toEqual(['permission-off', off(flag)]);

    const widget = await start({ permissions: [flag], surface: 'app' });
    expect(await outcomeOf(widget, call)).toEqual({ error: missing });
    if (denied) {
      for (const backend of Object.values(backends)) backend.refuse();
      widget.configure({ backends });
      expect(await refusalOf(widget, call)).toEqual(['bridge-os-refused', denied]);
    }
    expect(Object.values(backends).flatMap(({ calls }) => calls)).toEqual([]);
  });
});

const create = (fields) => `calendar.create({ title: 'T', startHour: 9, ${fields} })`;
const repeat = (rule) => create(`recurrence: ${rule}`);
const weekly = (fields) => repeat(`{ frequency: 'weekly', ${fields} }`);
const monthly = (fields) => repeat(`{ frequency: 'monthly', ${fields} }`);

// prettier-ignore
const BAD_ARGUMENTS = {
  'llm.chat("hi")': 'messages must be a list of {role, content} objects',
  'llm.chat(["hi"])': 'each message must be a {role, content} object',
  'llm.stream([{ role: "tool" }])': 'unsupported message role "tool" (user/assistant/system)',
  'llm.chat([])': 'messages must not be empty',
  'llm.chat([{ role: "system", content: "x" }])': 'messages must include at least one user message',
  'keys.get("")': 'name is required',
  'keys.request()': 'name is required',
  'theme.apply()': 'id is required',
  'calendar({ date: "2025-02-30" })': 'invalid date "2025-02-30" — expected YYYY-MM-DD',
  'calendar({ date: "15/01/2025" })': 'invalid date "15/01/2025" — expected YYYY-MM-DD',
  'calendar({ days: 32 })': 'days must be between 1 and 31 (got 32)',
  'calendar({ days: "2" })': 'days must be a number (got "2")',
  'calendar.create({ title: " " })': 'title is required',
  'calendar.create({ title: {} })': 'title must be a string',
  'calendar.create({ title: "T" })': 'startHour is required unless allDay is true',
  [create('endHour: 9')]: 'invalid hours: need 0 <= startHour < endHour <= 24 (got 9–9)',
  [create('startHour: 23.5')]: 'invalid hours: need 0 <= startHour < endHour <= 24 (got 23.5–24.5)',
  [create('alarms: 10')]: 'alarms must be a list of minutes before the start, e.g. [10, 60]',
  [create('alarms: [-1]')]: 'alarms entries must be minutes >= 0 before the start (got -1)',
  'calendar.update({})': 'id is required',
  'calendar.delete({ id: "e1", span: "all" })': 'span must be "this" or "future" (got "all")',
  [repeat('"daily"')]: 'invalid recurrence "daily" — pass an object like {frequency: "weekly", daysOfWeek: ["MO","WE"]}, or "none" to remove the recurrence',
  [repeat('3')]: 'recurrence must be an object like {frequency: "daily"} (got number)',
  [repeat('{ every: 2 }')]: 'unknown recurrence key "every" — supported keys: frequency, interval, daysOfWeek, daysOfMonth, until, count',
  [repeat('{ frequency: "hourly" }')]: 'recurrence.frequency is required and must be one of: daily, weekly, monthly, yearly (got "hourly")',
  [weekly('interval: 0')]: 'recurrence.interval must be an integer >= 1',
  [monthly('daysOfWeek: ["MO"]')]: 'recurrence.daysOfWeek only applies to frequency "weekly" — drop it or change the frequency',
  [weekly('daysOfWeek: "MO"')]: 'recurrence.daysOfWeek must be a list like ["MO","WE"]',
  [weekly('daysOfWeek: ["Monday"]')]: 'invalid recurrence.daysOfWeek entry "Monday" — use two-letter codes: MO, TU, WE, TH, FR, SA, SU',
  [weekly('daysOfMonth: [1]')]: 'recurrence.daysOfMonth only applies to frequency "monthly" — drop it or change the frequency',
  [monthly('daysOfMonth: 1')]: 'recurrence.daysOfMonth must be a list like [1, 15]',
  [monthly('daysOfMonth: [32]')]: 'recurrence.daysOfMonth entries must be integers 1-31 (got 32)',
  [weekly('until: "soon"')]: 'invalid recurrence.until "soon" — expected YYYY-MM-DD',
  [weekly('count: 1.5')]: 'recurrence.count must be an integer >= 1',
  [weekly('count: 2, until: "2025-03-01"')]: 'recurrence takes at most one end: "until" (a date) or "count" (a number of occurrences), not both',
  'contacts.create({})': 'name is required',
  'contacts.update({})': 'id is required',
  'contacts.delete({})': 'id is required',
  'contacts.call({})': 'phone (or id) is required',
  'contacts.call({ id: "c5" })': 'this contact has no phone number',
  'contacts.call({ id: "c9" })': 'no contact with id "c9" — search first, then pass phone',
  'contacts.sms({ id: "c1" })': 'text is required',
  'health.summary({ days: 0 })': 'days must be between 1 and 31 (got 0)',
  'home.read({})': 'id is required',
  'home.executeScene({})': 'id is required',
  'home.write({ id: "lamp", value: 1 })': 'type is required',
  'home.write({ id: "lamp", type: "t" })': 'value is required',
  'home.setBrightness({ id: "lamp" })': 'brightness is required',
  'home.setBrightness({ id: "lamp", value: 101 })': 'brightness must be between 0 and 100 (got 101)',
  'home.setTemperature({ id: "thermostat" })': 'temperature is required',
  'home.setTemperature({ id: "thermostat", celsius: 40.5 })': 'temperature must be between 0 and 40 °C (got 40.5)',
  'asr.transcribe({})': 'path is required',
  'notify.schedule({})': 'title is required',
  'notify.schedule({ title: "T", delaySeconds: -1 })': 'delaySeconds must be >= 0',
  'notify.cancel({})': 'id is required',
  'media.generateImage({})': 'prompt is required',
  'media.speak({})': 'text is required',
  'media.generateMusic({})': 'prompt is required',
  'media.generateVideo({})': 'prompt is required',
  'media.readVideo({})': 'path is required',
};

test.each(Object.entries(BAD_ARGUMENTS))('jsr.fa.%s rejects', async (call, text) => {
  const widget = await startWith(fakeBackends({ keys: {} }), { surface: 'app' });
  expect(await refusalOf(widget, `jsr.fa.${call}`)).toEqual(['bridge-bad-argument', text]);
});

test('theme.apply checks its id before the flag', async () => {
  expect(await outcomeOf(await start(), 'jsr.fa.theme.apply()')).toEqual({
    error: 'id is required',
  });
});

test('an unknown method reads as a flag that is off, and the author is told the real cause', async () => {
  const widget = await startWith(fakeBackends());
  const refusal = (method) => refusalOf(widget, `jsr.fa.call('${method}')`);
  expect(await refusal('calendar.move')).toEqual(['bridge-unknown-method', off('calendar')]);
  expect(await refusal('constructor')).toEqual(['bridge-unknown-method', off('constructor')]);
  expect(await refusal('exec')).toEqual(['bridge-unknown-method', off('exec')]);
  for (const flag of ['homekit', 'health', 'contacts']) {
    const [, text] = await refusal(`${flag}.sync`);
    expect(text).toBe(`${flag} bridge is not available on this platform yet`);
  }
  expect(widget.log().diagnostics[0]).toEqual({
    code: 'bridge-unknown-method',
    message: 'jsr.fa has no method "calendar.move".',
    fix: 'Use one of: calendar.events, calendar.create, calendar.update, calendar.delete.',
  });
});

describe('no call is left unsettled', () => {
  const summary = 'jsr.fa.health.summary()';

  test.each([
    [
      'throws',
      () => {
        throw new Error('no sensor');
      },
      'no sensor',
    ],
    ['rejects with a string', () => Promise.reject('no sensor'), 'no sensor'],
    ['answers with what is not JSON', () => ({ steps: 1n }), expect.stringContaining('BigInt')],
  ])('when the backend %s', async (_, answer, text) => {
    const widget = await startWith({ health: { summary: answer } });
    expect(await refusalOf(widget, summary)).toEqual(['bridge-backend-failed', text]);
  });

  test('when the backend hangs', async () => {
    let signal;
    const hang = (_, context) => (({ signal } = context), never());
    const widget = await startWith({ health: { summary: hang } }, { limits: { callMs: 50 } });
    expect(await refusalOf(widget, summary)).toEqual([
      'bridge-timed-out',
      'the host gave no answer within 0.05 s (limit: callMs)',
    ]);
    expect(signal.aborted).toBe(true);
  });

  test('when a video takes more than four minutes of the virtual clock', async () => {
    const backends = fakeBackends();
    backends.media.delay(300_000);
    const widget = await startWith(backends);
    const outcome = await begin(widget, 'jsr.fa.media.generateVideo({ prompt: "Sea" })');
    await widget.advance(239_999);
    expect(outcome()).toBeUndefined();
    await widget.advance(1);
    expect(outcome()).toEqual({ error: 'the host gave no answer within 240 s (limit: callMs)' });
  });

  test('when the widget stops first', async () => {
    const backends = fakeBackends();
    backends.health.delay(1000);
    const widget = await startWith(backends);
    await begin(widget, summary);
    expect(widget.log().calls).toMatchObject([{ status: 'pending' }]);
    widget.retry();
    await widget.settled();
    expect(widget.log().calls).toMatchObject([
      { status: 'rejected', error: { message: 'the widget stopped before the call was answered' } },
    ]);
  });

  test('with no backend at all', async () => {
    const widget = await startWith({}, { allowedCommands: ['*'] });
    const calls = ['exec("ls")', 'openUrl("https://example.com")', 'hostCall("x")', 'capture()'];
    const outcomes = [];
    for (const call of calls) outcomes.push(await refusalOf(widget, `jsr.${call}`));
    expect(outcomes).toEqual([
      ['bridge-no-backend', 'exec is not available on web'],
      ['bridge-no-backend', 'openUrl is not supported by this host'],
      ['bridge-no-backend', 'hostCall is not supported by this host'],
      ['bridge-no-backend', 'capture is not supported by this host'],
    ]);
    expect(await valueOf(widget, 'jsr.secrets.get("k")')).toBeNull();
  });
});

test('the time that the user takes over system access does not count', async () => {
  let allow;
  const { health } = fakeBackends();
  health.requestAccess = () => new Promise((resolve) => (allow = resolve));
  const widget = await startWith({ health });
  const outcome = await begin(widget, 'jsr.fa.health.summary({ days: 1 })');
  await widget.advance(600_000);
  allow(true);
  await expect.poll(outcome).toHaveProperty('value.steps');
});

test('access that comes after the flag was revoked reaches no backend', async () => {
  let allow;
  const { contacts } = fakeBackends();
  contacts.requestAccess = () => new Promise((resolve) => (allow = resolve));
  const widget = await startWith({ contacts });
  await begin(widget, 'jsr.fa.contacts.delete({ id: "c1" })');
  widget.setPermissions([]);
  allow(true);
  await widget.settled();
  expect(contacts.calls).toEqual([]);
});

test("a mock that answers Fa's form of a failure rejects", async () => {
  const mocks = { 'health.summary': () => ({ __error: 'no data' }) };
  const widget = await start({ mocks, permissions: ['health'] });
  expect(await outcomeOf(widget, 'jsr.fa.health.summary()')).toEqual({ error: 'no data' });
});

test('a mock answers only after the flag and the arguments are checked', async () => {
  const mocks = { 'health.summary': ({ days }) => ({ days }) };
  const widget = await start({ mocks, permissions: ['health'] });
  expect(await valueOf(widget, 'jsr.fa.health.summary({ days: 3 })')).toEqual({ days: 3 });
  await outcomeOf(widget, 'jsr.fa.health.summary({ days: 99 })');
  widget.setPermissions([]);
  await outcomeOf(widget, 'jsr.fa.health.summary()');
  expect(codesOf(widget.log().calls.flatMap(({ error }) => error ?? []))).toEqual([
    'bridge-bad-argument',
    'permission-off',
  ]);
});
