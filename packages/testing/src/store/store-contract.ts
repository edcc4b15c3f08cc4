import {
  type ChatItem,
  chatScope,
  type Json,
  type WidgetRecord,
  type WidgetStore,
} from '@fa-widget/core';

/** What one check works with. `here` and `there` are two tabs, on a chat that nothing else uses. */
export interface Trial {
  here: Required<WidgetStore>;
  there: Required<WidgetStore>;
  chatId: string;
  same: (what: string, actual: unknown, expected: unknown) => void;
  /** Starts a watch. `poke` makes a change that holds the word "poke", which `hears` leaves out. */
  listen: (
    watch: (listener: (change: unknown) => void) => () => void,
    poke: (turn: number) => Promise<unknown>,
  ) => Promise<{ hears: (...changes: unknown[]) => Promise<void>; stop: () => void }>;
}

interface Clause {
  promise: string;
  needs?: (keyof WidgetStore)[];
  check: (trial: Trial) => Promise<void>;
}

const ITEM_METHODS: (keyof WidgetStore)[] = ['readItems', 'writeItem', 'removeItem'];

/** What databases and careless code are known to change. */
const AWKWARD: [string, Json][] = [
  ['__proto__', { z: 1, a: [null, false, 1.5e300] }],
  ['', null],
  ["a/b'%\\ ключ", 'crème 😀 \u0000 \ud83d'],
  ['text', '"1"'],
];

const change = (key: string, value: Json) => ({ key, value, writer: 'e1' });

const record = (id: string, more: Partial<WidgetRecord> = {}): WidgetRecord => ({
  version: 1,
  id,
  title: 'Poll',
  jsSource: 'jsr.render({})',
  createdAt: '2026-01-01T00:00:00.000Z',
  eventCount: 0,
  ...more,
});

const byId = (items: ChatItem[]) => items.toSorted((a, b) => (a.id < b.id ? -1 : 1));
const entriesOf = async (store: WidgetStore, scope: string) =>
  (await store.readStorage(scope)).entries;
const winners = async (tries: (boolean | Promise<boolean>)[]) =>
  (await Promise.all(tries.map((each) => Promise.resolve(each)))).filter(Boolean).length;

export const STORE_CONTRACT: readonly Clause[] = [
  {
    promise: 'What was never written reads as empty.',
    async check({ here, chatId, same }) {
      const scope = chatScope(chatId, 'w');
      same('readStorage', await here.readStorage(scope), { entries: {}, corruptKeys: [] });
      same('readGrants', await here.readGrants(scope), {});
      same('readRecords', await here.readRecords(chatId), []);
    },
  },
  {
    promise: 'Any key and any JSON value come back exactly, with the order of their fields.',
    async check({ here, there, chatId, same }) {
      const scope = chatScope(chatId, 'w');
      for (const [key, value] of AWKWARD) await here.writeStorage(scope, change(key, value));
      const entries = new Map(Object.entries(await entriesOf(there, scope)));
      for (const [key, value] of AWKWARD) {
        same(`the key "${key}"`, JSON.stringify(entries.get(key)), JSON.stringify(value));
      }
    },
  },
  {
    promise: "Writes land in the order of their calls, and two tabs keep each other's keys.",
    async check({ here, there, chatId, same }) {
      const scope = chatScope(chatId, 'w');
      await Promise.all(
        [1, 2, 3, 4, 5].flatMap((n) => [
          here.writeStorage(scope, change('a', n)),
          there.writeStorage(scope, change('b', -n)),
        ]),
      );
      same('the entries', await entriesOf(here, scope), { a: 5, b: -5 });
      same('a scope that starts alike', await entriesOf(here, `${scope}2`), {});
    },
  },
  {
    promise: 'A seed is written whole, and only into an empty scope.',
    async check({ here, there, chatId, same }) {
      const scope = chatScope(chatId, 'w');
      await Promise.all([here.seedStorage(scope, { a: 1 }), there.seedStorage(scope, { b: 1 })]);
      const entries = await entriesOf(here, scope);
      same('the number of seeds that were written', Object.keys(entries).length, 1);
      await there.seedStorage(scope, { a: 2, b: 2 });
      same('the entries after a later seed', await entriesOf(here, scope), entries);
    },
  },
  {
    promise: 'watchStorage reports each changed value of its scope, until it is stopped.',
    async check({ here, there, chatId, listen }) {
      const scope = chatScope(chatId, 'w');
      const watch = () =>
        listen(
          (listener) => there.watchStorage(scope, listener),
          (turn) => here.writeStorage(scope, change('poke', `${turn} ${Math.random()}`)),
        );
      const [stopped, open] = [await watch(), await watch()];
      stopped.stop();
      for (const to of [scope, scope, `${scope}2`]) await here.writeStorage(to, change('k', 1));
      await here.writeStorage(scope, change('last', null));
      await open.hears(change('k', 1), change('last', null));
      await stopped.hears();
    },
  },
  {
    promise: 'Writing one field of the grants keeps the other.',
    async check({ here, there, chatId, same }) {
      const scope = chatScope(chatId, 'w');
      await here.writeGrants(scope, { permissions: ['keys'], keys: ['TOKEN'] });
      await there.writeGrants(scope, { permissions: [] });
      same('the grants', await here.readGrants(scope), { permissions: [], keys: ['TOKEN'] });
    },
  },
  {
    promise: 'Records are read oldest first, and a replaced one keeps its place.',
    async check({ here, there, chatId, same }) {
      const changed = record('dm-1', { eventCount: 1, title: 'crème \u0000' });
      for (const each of [record('dm-1'), record('dm-2'), changed]) {
        await here.writeRecord(chatId, each);
      }
      same('the records', await there.readRecords(chatId), [changed, record('dm-2')]);
      same("another chat's records", await there.readRecords(`${chatId}2`), []);
    },
  },
  {
    promise: "deleteWidget removes a record, its storage and its grants, and nobody else's.",
    async check({ here, there, chatId, same }) {
      for (const id of ['w', 'w2']) {
        await here.writeRecord(chatId, record(id));
        await here.writeStorage(chatScope(chatId, id), change('k', 1));
        await here.writeGrants(chatScope(chatId, id), { keys: ['TOKEN'] });
      }
      await here.deleteWidget(chatId, 'w');
      same('the records', await there.readRecords(chatId), [record('w2')]);
      same('its storage', await entriesOf(there, chatScope(chatId, 'w')), {});
      same('its grants', await there.readGrants(chatScope(chatId, 'w')), {});
      same("its neighbour's storage", await entriesOf(there, chatScope(chatId, 'w2')), { k: 1 });
    },
  },
  {
    promise: 'watchGrants reports the fields that changed.',
    needs: ['watchGrants'],
    async check({ here, there, chatId, listen }) {
      const scope = chatScope(chatId, 'w');
      const watch = await listen(
        (listener) => there.watchGrants(scope, listener),
        (turn) => here.writeGrants(scope, { keys: [`poke${turn}`] }),
      );
      await here.writeGrants(`${scope}2`, { permissions: ['llm'] });
      await here.writeGrants(scope, { permissions: [] });
      await watch.hears({ permissions: [] });
    },
  },
  {
    promise: 'watchRecords reports each record that is written or deleted.',
    needs: ['watchRecords'],
    async check({ here, there, chatId, listen }) {
      const watch = await listen(
        (listener) => there.watchRecords(chatId, listener),
        (turn) => here.writeRecord(chatId, record('poke', { eventCount: turn })),
      );
      const written = { id: 'w', value: record('w') };
      await here.writeRecord(`${chatId}2`, record('other'));
      await here.writeRecord(chatId, record('w'));
      await watch.hears(written);
      await here.deleteWidget(chatId, 'w');
      await watch.hears(written, { id: 'w', value: null });
    },
  },
  {
    promise: 'A store that is watched changes only the named fields of a record that it has.',
    needs: ['watchRecords'],
    async check({ here, there, chatId, same }) {
      await here.writeRecord(chatId, record('w'), ['eventCount']);
      await Promise.all([
        here.writeRecord(chatId, record('w', { jsSource: 'mended' }), ['jsSource']),
        there.writeRecord(chatId, record('w', { eventCount: 1 }), ['eventCount']),
      ]);
      const merged = record('w', { jsSource: 'mended', eventCount: 1 });
      same('the records', await here.readRecords(chatId), [merged]);
    },
  },
  {
    promise: "Two tabs keep each other's items, apart by chat and list.",
    needs: ITEM_METHODS,
    async check({ here, there, chatId, same }) {
      const items = [
        { id: 'a', value: { text: 'crème \u0000 \ud83d' } },
        { id: 'b', value: { text: 'b' } },
      ];
      await Promise.all([
        here.writeItem(chatId, 'transcript', { id: 'a', value: { text: 'draft' } }),
        here.writeItem(chatId, 'transcript', items[0]!),
        there.writeItem(chatId, 'transcript', items[1]!),
      ]);
      same('the items', byId(await there.readItems(chatId, 'transcript')), items);
      same('another list', await there.readItems(chatId, 'pending'), []);
      same('another chat', await there.readItems(`${chatId}2`, 'transcript'), []);
    },
  },
  {
    promise: 'Of the tabs that remove one item, exactly one is told that it did.',
    needs: ITEM_METHODS,
    async check({ here, there, chatId, same }) {
      await here.writeItem(chatId, 'pending', { id: 'a', value: {} });
      const tries = [here, there, here].map((tab) => tab.removeItem(chatId, 'pending', 'a'));
      same('the number that resolved true', await winners(tries), 1);
      same('the items', await there.readItems(chatId, 'pending'), []);
    },
  },
  {
    promise: 'watchItems reports each item of its list that is written or removed.',
    needs: [...ITEM_METHODS, 'watchItems'],
    async check({ here, there, chatId, listen }) {
      const watch = await listen(
        (listener) => there.watchItems(chatId, 'pending', listener),
        (turn) => here.writeItem(chatId, 'pending', { id: 'poke', value: { turn } }),
      );
      const item = { id: 'a', value: { text: 'x'.repeat(20_000) } };
      await here.writeItem(chatId, 'transcript', { id: 'other', value: {} });
      await here.writeItem(chatId, 'pending', item);
      await watch.hears(item);
      await here.removeItem(chatId, 'pending', 'a');
      await watch.hears(item, { id: 'a', value: null });
    },
  },
  {
    promise: 'Of the tabs that claim one key of a chat, exactly one gets it.',
    needs: ['claim'],
    async check({ here, there, chatId, same }) {
      const tries = [here, there, here, there].map((tab) => tab.claim(chatId, 'w/error\nboom'));
      same('the number that resolved true', await winners(tries), 1);
      same('a claim of another key', await there.claim(chatId, 'w/overflow'), true);
      same('a claim in another chat', await there.claim(`${chatId}2`, 'w/overflow'), true);
    },
  },
  {
    promise: "deleteChat removes a chat's widgets, items and claims, and nobody else's.",
    needs: [...ITEM_METHODS, 'claim', 'deleteChat'],
    async check({ here, there, chatId, same }) {
      const other = `${chatId}2`;
      for (const chat of [chatId, other]) {
        await here.writeRecord(chat, record('w'));
        await here.writeStorage(chatScope(chat, 'w'), change('k', 1));
        await here.writeItem(chat, 'transcript', { id: 'a', value: {} });
        await here.claim(chat, 'key');
      }
      await here.deleteChat(chatId);
      const counts = async (chat: string) => ({
        records: (await there.readRecords(chat)).length,
        keys: Object.keys(await entriesOf(there, chatScope(chat, 'w'))).length,
        items: (await there.readItems(chat, 'transcript')).length,
        claims: (await there.claim(chat, 'key')) ? 0 : 1,
      });
      same('what is left', await counts(chatId), { records: 0, keys: 0, items: 0, claims: 0 });
      same('the other chat', await counts(other), { records: 1, keys: 1, items: 1, claims: 1 });
    },
  },
];
