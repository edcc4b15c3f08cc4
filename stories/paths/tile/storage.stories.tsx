import {
  createMemoryStore,
  httpStore,
  indexedDbStore,
  StoreError,
  type RemoteStore,
  type TranscriptEntry,
  type WidgetStore,
} from 'fa-widget-sdk';
import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { host, press, reload } from '../steps/actions.ts';
import {
  authorGetsError,
  check,
  doesNotSee,
  modelGetsNothing,
  sees,
  tileHeights,
  tiles,
  widgetIs,
} from '../steps/checks.ts';
import { attempt, probePath, resolves } from '../steps/probe.ts';
import { errorStrip, modelIsTold, POLL_QUESTION, showLaps, showPoll } from '../steps/tools.ts';
import type { Scene } from '../scene/scene.ts';
import laps from '../widgets/laps.js?raw';
import poll from '../widgets/poll.js?raw';

const meta = preview.meta({
  title: 'Paths/Tile and storage/Storage and replay',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const inIndexedDb = ({ database }: Scene) => ({
  session: { store: indexedDbStore({ name: database }) },
});

async function inDatabase<Result>(
  scene: Scene,
  work: (database: IDBPDatabase) => Result,
  version?: number,
) {
  const database = await openDB(scene.database, version);
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

const failingWrites = (error: Error) => () => {
  const store: WidgetStore = { ...createMemoryStore(), writeStorage: () => Promise.reject(error) };
  return { session: { store } };
};

const addLap = (total: number) => [press('Add a lap'), sees(`Laps: ${total}`)];

/** Opens a chat that was saved with these records, and with a tile for each of `ids`. */
const openSaved = (records: unknown[], ids: string[]) =>
  host('Open the saved chat', (scene) => {
    const entries = ids.map((id): TranscriptEntry => ({
      role: 'widget',
      id,
      widgetId: id,
      title: id,
    }));
    scene.reload({ records, entries });
  });

const FULL = 'The account has no room left, so the latest changes are not saved.';

export const StateNotReseeded = meta.story({
  tags: ['path:state-not-reseeded'],
  parameters: path({
    shows: 'initialState seeds the storage once. After a reload, what the widget stored wins.',
    setup: inIndexedDb,
    steps: [
      showLaps({ initialState: { laps: 10 } }),
      sees('Laps: 10'),
      addLap(11),
      reload,
      addLap(12),
    ],
  }),
});

export const StorageCorrupt = meta.story({
  tags: ['path:storage-corrupt'],
  parameters: path({
    shows: 'A stored value that cannot be read is set aside, and the widget starts without it.',
    onFa: 'It starts empty without a word, and overwrites the value.',
    setup: inIndexedDb,
    steps: [
      showLaps(),
      addLap(1),
      host('Damage the stored value', async (scene) => {
        await scene.widgets[0]?.settled();
        const key = [scene.session.widgets[0]?.scope ?? '', 'laps'];
        await inDatabase(scene, (database) => database.put('storage', '{broken', key));
      }),
      reload,
      errorStrip(
        'storage-corrupt',
        'The saved value of "laps" could not be read. It has been set aside, and the widget starts without it.',
      ),
      sees('Laps: 0'),
      addLap(1),
      check(
        'The damaged value is still in the database',
        async (scene) => {
          const rows = await inDatabase(scene, (database) => database.getAll('setAside'));
          return (rows as { value: unknown }[]).map(({ value }) => value);
        },
        ['{broken'],
      ),
    ],
  }),
});

const recordsStored = (count: number) =>
  check(
    `The database holds ${count || 'no'} widget`,
    async ({ session }) => (await session.store.readRecords(session.chatId!)).length,
    count,
  );

export const DatabaseCleared = meta.story({
  tags: ['path:database-cleared'],
  parameters: path({
    shows:
      "When the site's data is cleared while a chat is open, it stays cleared until the next write, which stores everything again.",
    setup: inIndexedDb,
    steps: [
      showLaps(),
      addLap(1),
      host("Clear the site's data", async ({ database, widgets }) => {
        await widgets[0]?.settled();
        await deleteDB(database);
      }),
      recordsStored(0),
      addLap(2),
      recordsStored(1),
      reload,
      sees('Laps: 2'),
      modelGetsNothing,
    ],
  }),
});

export const StorageSilent = meta.story({
  tags: ['path:storage-silent'],
  parameters: path({
    shows:
      'A store that gives no answer for 10 s counts as failed, and the widget goes on in memory.',
    setup: ({ hold }) => ({ session: { store: { ...createMemoryStore(), writeStorage: hold } } }),
    steps: [
      showLaps(),
      press('Add a lap'),
      errorStrip(
        'storage-unavailable',
        "The widget's store failed (no answer within 10 s), so changes are not saved.",
      ),
      sees('Laps: 1'),
    ],
  }),
});

export const StorageFull = meta.story({
  tags: ['path:storage-full'],
  parameters: probePath({
    shows:
      'A write that would pass 2 MiB is refused and reported. What was stored before is intact.',
    limits: ['storageBytes'],
    steps: [
      attempt('Store a note', "jsr.storage.set('note', 'milk')"),
      attempt('Store too much', "jsr.storage.set('note', 'a'.repeat(2 ** 21))"),
      [
        'The write to "note" would take the widget\'s storage past 2 MiB, so it was not saved. Store less. (Limit: storageBytes.)',
      ].map((message) => [errorStrip('storage-full', message), modelIsTold('callback', message)]),
      reload,
      attempt('Read the note', "jsr.storage.get('note')"),
      resolves('milk'),
    ],
  }),
});

export const StorageQuota = meta.story({
  tags: ['path:storage-quota'],
  parameters: path({
    shows:
      'When the store itself is full, the user is told and the widget goes on in memory. The model, which cannot help, is not.',
    setup: failingWrites(new StoreError('storage-full', FULL)),
    steps: [
      showLaps({ initialState: { laps: 10 } }),
      addLap(11),
      errorStrip('storage-full', FULL),
      addLap(12),
      reload,
      sees('Laps: 10'),
      modelGetsNothing,
    ],
  }),
});

export const StorageUnavailable = meta.story({
  tags: ['path:storage-unavailable'],
  parameters: path({
    shows:
      'When the store fails for an unknown reason, the user is told and the widget goes on in memory.',
    setup: failingWrites(new Error('access denied')),
    steps: [
      showLaps(),
      addLap(1),
      errorStrip(
        'storage-unavailable',
        "The widget's store failed (access denied), so changes are not saved.",
      ),
      addLap(2),
    ],
  }),
});

/** A server with no data, which answers reads and never gets a write. */
function serverThatMissesWrites(_: unknown, { body, signal }: RequestInit): Promise<Response> {
  const { method } = JSON.parse(body as string) as { method: string };
  if (method === 'version') return Promise.resolve(Response.json({ result: 0 }));
  if (method === 'read') return Promise.resolve(Response.json({ result: [] }));
  return new Promise((_, reject) => signal!.addEventListener('abort', reject));
}

export const StorageServerAway = meta.story({
  tags: ['path:storage-server-away'],
  parameters: path({
    shows:
      'A storage server that does not answer holds up nothing. The writes wait for it in the page.',
    setup(scene) {
      const store = httpStore('/store', { fetch: serverThatMissesWrites });
      scene.onDispose(store.close);
      return { session: { store } };
    },
    steps: [
      showLaps({ initialState: { laps: 10 } }),
      addLap(11),
      addLap(12),
      check(
        'Writes are waiting',
        (scene) => (scene.session.store as RemoteStore).unsaved > 0,
        true,
      ),
    ],
  }),
});

export const StorageNewerFormat = meta.story({
  tags: ['path:storage-newer-format'],
  parameters: path({
    shows:
      'Data from a later release is left as it is. The chat goes on, and says that it is not being saved.',
    setup: inIndexedDb,
    steps: [
      host('Let a later release upgrade the database', (scene) => inDatabase(scene, () => {}, 99)),
      showLaps(),
      sees('This chat is not being saved.'),
      authorGetsError(
        'storage-newer-format',
        'The saved widget data ("fa-paths-<n>") comes from a later release, and has been left as it is. Reload the page to update; until then, nothing is saved.',
      ),
      addLap(1),
      check(
        'The database has its later version, and none of our data',
        (scene) =>
          inDatabase(scene, async (database) => {
            const counts = [...database.objectStoreNames].map((name) => database.count(name));
            return [database.version, (await Promise.all(counts)).some(Boolean)];
          }),
        [99, false],
      ),
    ],
  }),
});

export const ReplaySkipped = meta.story({
  tags: ['path:replay-skipped'],
  parameters: path({
    shows:
      'A saved record that is damaged, has a bad id or comes from a later release gets no tile. The others load.',
    steps: [
      openSaved(
        [
          'not a record',
          { id: 'no-source', title: 'No source' },
          { id: '../other', title: 'Bad id', jsSource: poll },
          { id: 'later', version: 2, title: 'Later', jsSource: poll },
          { id: 'good', title: 'Lunch', jsSource: poll, heightHint: 130 },
        ],
        ['no-source', '../other', 'later', 'good'],
      ),
      sees(POLL_QUESTION),
      tiles(1),
      check(
        'The session lists why each of the four was skipped',
        ({ session }) => session.skippedRecords.map(({ reason }) => reason),
        [
          'it is not an object',
          'its jsSource is not a string',
          'its id does not match ^[A-Za-z0-9_-]{1,64}$',
          'it has format 2 and this release reads format 1; update fa-widget-sdk',
        ],
      ),
    ],
  }),
});

export const ReplayDefaults = meta.story({
  tags: ['path:replay-defaults'],
  parameters: path({
    shows: 'A saved record with no id and bad optional fields loads with their defaults.',
    steps: [
      openSaved(
        [
          {
            title: 'Laps',
            jsSource: laps,
            initialState: 'laps=5',
            heightHint: 'tall',
            createdAt: 'soon',
          },
        ],
        ['dm-replayed'],
      ),
      sees('Laps: 0'),
      tileHeights(320),
      check(
        'Its id is dm-replayed, its event count 0, and its date valid',
        ({ session }) =>
          session
            .records()
            .map(({ id, eventCount, createdAt }) => [id, eventCount, Date.parse(createdAt) > 0]),
        [['dm-replayed', 0, true]],
      ),
    ],
  }),
});

export const WidgetSleeps = meta.story({
  tags: ['path:widget-sleeps'],
  parameters: path({
    shows:
      'Past the limit of live widgets, here 1, the one longest out of view sleeps. It wakes with its storage.',
    onFa: 'It keeps every widget running.',
    limits: ['liveWidgets'],
    setup: () => ({ options: { limits: { liveWidgets: 1 } } }),
    steps: [
      showLaps(),
      addLap(1),
      press('Laps'),
      doesNotSee('Laps: 1'),
      widgetIs('Laps', 'running'),
      showPoll,
      widgetIs('Laps', 'sleeping'),
      press('Lunch'),
      press('Laps'),
      widgetIs('Laps', 'running'),
      widgetIs('Lunch', 'sleeping'),
      addLap(2),
    ],
  }),
});
