import { fakeCalendar, fakeContacts } from 'fa-widget-sdk/testing';
import preview from '../../../.storybook/preview.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { letPass, press, pressKey, switchPermission } from '../steps/actions.ts';
import { authorIsAdvised, check, noSheet, sees } from '../steps/checks.ts';
import { attempt, permissionOff, probePath, rejects, resolves } from '../steps/probe.ts';

const meta = preview.meta({
  title: 'Paths/Bridge/Permissions and calls',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const findAmara = attempt(
  'Find Amara',
  "jsr.fa.contacts.search({ query: 'amara' }).then(({ contacts }) => contacts[0].name)",
);
const listEvents = attempt('List events', 'jsr.fa.calendar()');

const contactsAsked = (times: number) =>
  check(
    `The contacts backend has been searched ${times === 1 ? 'once' : `${times} times`}`,
    ({ fakes }) => fakes.contacts.calls.filter(({ method }) => method.endsWith('search')).length,
    times,
  );

export const PermissionOff = meta.story({
  tags: ['path:permission-off'],
  parameters: probePath({
    shows:
      'A chat widget starts with every permission off. A call that needs one is rejected, with no prompt.',
    steps: [
      findAmara,
      rejects('permission-off', permissionOff('contacts')),
      noSheet,
      contactsAsked(0),
    ],
  }),
});

export const PermissionGranted = meta.story({
  tags: ['path:permission-granted'],
  parameters: probePath({
    shows:
      'Switching a permission on restarts the widget with its storage, and a call that needs it then works.',
    onFa: 'It restarts only after Done.',
    steps: [
      attempt('Store a note', "jsr.storage.set('note', 'milk')"),
      findAmara,
      rejects('permission-off', permissionOff('contacts')),
      switchPermission('Contacts'),
      press('Done'),
      sees('Nothing has been tried yet.'),
      attempt('Read the note', "jsr.storage.get('note')"),
      resolves('milk'),
      findAmara,
      resolves('Amara Okafor'),
    ],
  }),
});

export const PermissionRevoked = meta.story({
  tags: ['path:permission-revoked'],
  parameters: probePath({
    shows: 'Switching a permission off applies at once, even if the sheet is only dismissed.',
    onFa: 'The flag stays usable unless the user presses Done.',
    setup: () => ({ permissions: ['contacts'] }),
    steps: [
      findAmara,
      resolves('Amara Okafor'),
      switchPermission('Contacts'),
      pressKey('Escape'),
      noSheet,
      sees('Nothing has been tried yet.'),
      findAmara,
      rejects('permission-off', permissionOff('contacts')),
      contactsAsked(1),
    ],
  }),
});

export const BridgeNoBackend = meta.story({
  tags: ['path:bridge-no-backend'],
  parameters: probePath({
    shows: 'A service for which the embedder passed no backend is not available.',
    setup: () => ({ permissions: ['calendar'], backends: { calendar: undefined } }),
    steps: [listEvents, rejects('bridge-no-backend', 'calendar is not available on this platform')],
  }),
});

export const BridgeOsRefused = meta.story({
  tags: ['path:bridge-os-refused'],
  parameters: probePath({
    shows: 'A permission is on, but the system refuses the backend access.',
    setup: () => ({ permissions: ['calendar'], backends: { calendar: fakeCalendar().refuse() } }),
    steps: [
      listEvents,
      rejects(
        'bridge-os-refused',
        'calendar access was denied — enable it in the system privacy settings (Privacy & Security → Calendars)',
      ),
    ],
  }),
});

export const BridgeBackendFailed = meta.story({
  tags: ['path:bridge-backend-failed'],
  parameters: probePath({
    shows: "A backend's own error reaches the widget.",
    setup: () => ({
      permissions: ['contacts'],
      backends: { contacts: fakeContacts().fail('the address book is syncing') },
    }),
    steps: [findAmara, rejects('bridge-backend-failed', 'the address book is syncing')],
  }),
});

export const BridgeTimedOut = meta.story({
  tags: ['path:bridge-timed-out'],
  parameters: probePath({
    shows: 'A call that the backend never answers is rejected after four minutes.',
    onFa: 'It stays pending for ever.',
    limits: ['callMs'],
    setup: () => ({
      permissions: ['calendar'],
      backends: { calendar: fakeCalendar().delay(3_600_000, { method: 'events' }) },
      options: { clock: {} },
    }),
    steps: [
      listEvents,
      letPass(239),
      sees('List events: waiting'),
      letPass(1),
      rejects('bridge-timed-out', 'the host gave no answer within 240 s (limit: callMs)'),
    ],
  }),
});

export const BridgeBadArgument = meta.story({
  tags: ['path:bridge-bad-argument'],
  parameters: probePath({
    shows: 'An argument that is missing or out of range is rejected, and named.',
    setup: () => ({ permissions: ['calendar', 'homekit'] }),
    steps: [
      attempt('No title', 'jsr.fa.calendar.create({ startHour: 9 })'),
      rejects('bridge-bad-argument', 'title is required'),
      attempt('40 days', 'jsr.fa.calendar({ days: 40 })'),
      rejects('bridge-bad-argument', 'days must be between 1 and 31 (got 40)'),
      attempt('150 %', "jsr.fa.home.setBrightness({ id: 'lamp', value: 150 })"),
      rejects('bridge-bad-argument', 'brightness must be between 0 and 100 (got 150)'),
    ],
  }),
});

export const BridgeClamped = meta.story({
  tags: ['path:bridge-clamped'],
  parameters: probePath({
    shows: 'A recording is held to 120 seconds, and a video is read in at most 12 frames.',
    setup: () => ({ permissions: ['microphone', 'media'], options: { clock: {} } }),
    steps: [
      attempt(
        'Record 600 s',
        'jsr.fa.asr.record({ seconds: 600 }).then(({ durationMs }) => ({ durationMs }))',
      ),
      letPass(120),
      resolves({ durationMs: 120_000 }),
      attempt(
        'Read 99 frames',
        "jsr.fa.media.generateVideo({ prompt: 'sea' }).then(({ path }) => jsr.fa.media.readVideo({ path, frames: 99 }))",
      ),
      resolves({ description: 'Across 12 frames, a plain teal background stays still.' }),
    ],
  }),
});

export const BridgeUnknownMethod = meta.story({
  tags: ['path:bridge-unknown-method'],
  parameters: probePath({
    shows: 'An unknown method is rejected as Fa rejects it, and the author is told the real cause.',
    setup: () => ({ permissions: ['health'] }),
    steps: [
      attempt('Weather', "jsr.fa.call('weather.today')"),
      rejects('bridge-unknown-method', permissionOff('weather')),
      authorIsAdvised('bridge-unknown-method', 'jsr.fa has no method "weather.today".'),
      attempt('Weight', "jsr.fa.call('health.weight')"),
      rejects('bridge-unknown-method', 'health bridge is not available on this platform yet'),
    ],
  }),
});
