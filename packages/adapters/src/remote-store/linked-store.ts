import { StoreError, type ChatItem, type Json, type WidgetStore } from '@fa-widget/core';
import { ChangeFollower } from './change-follower.ts';
import type { Kind, Link, Row, Topic, Write } from './link.ts';
import type { LocalCopies } from './local-copies.ts';
import { backOff, pause } from './pause.ts';
import { WriteQueue, type Keeper } from './write-queue.ts';

/** With their pauses, these span about the 10 s for which a session waits. */
const READ_TRIES = 8;
/** How long a widget waits for the server before it starts from this page's copy. */
const COPY_AFTER_MS = 1_000;

/** A store whose data is elsewhere. It keeps each write until it gets through. */
export interface RemoteStore extends Required<Omit<WidgetStore, 'watchLoss'>> {
  /** The number of writes that are still to be stored. */
  readonly unsaved: number;
  /** Why they are not getting through. */
  readonly error: StoreError | undefined;
  /** Calls `listener` when those two may have changed. Returns the way to stop. */
  subscribe: (listener: () => void) => () => void;
  /** Ends every watch, and rejects the writes that are not sent. */
  close: () => void;
}

const stringify = (value: unknown) => JSON.stringify(value ?? null);
const parse = (json: string | null) => JSON.parse(json ?? 'null') as Json;

/** What a store has in a browser, and not on a server. */
interface PageParts {
  closing?: AbortController;
  copies?: LocalCopies;
  keeperOf?: (queue: WriteQueue) => Keeper | undefined;
}

export function linkedStore(link: Link, parts: PageParts = {}): RemoteStore {
  const { closing = new AbortController(), copies, keeperOf } = parts;
  const queue = new WriteQueue(link, closing.signal);
  queue.keeper = keeperOf?.(queue);
  const feed = new ChangeFollower(link, closing.signal, (row) => copies?.heard(row));

  async function readStored(topic: Topic): Promise<[string, string][]> {
    await queue.settled();
    for (let tries = 1; ; tries++) {
      try {
        await feed.start();
        const entries = await link.read(topic);
        copies?.read(topic, entries, queue.writes);
        return entries;
      } catch (error) {
        if (error instanceof StoreError || tries === READ_TRIES || closing.signal.aborted)
          throw error;
        await backOff(tries, closing.signal);
      }
    }
  }

  /** The feed brings what a copy lacks, once the server answers. */
  async function readSoon(topic: Topic): Promise<[string, string][]> {
    const copy = copies?.get(topic);
    if (!copy) return readStored(topic);
    if (queue.error || (queue.length > 0 && copies!.isFresh(topic))) return copy;
    const answered = new AbortController();
    const stored = readStored(topic).finally(() => answered.abort());
    const late = pause(COPY_AFTER_MS, answered.signal).then(() =>
      answered.signal.aborted ? stored : (copies!.get(topic) ?? stored),
    );
    return Promise.race([stored, late]);
  }

  const read = async (kind: Kind, owner: string) =>
    (await readSoon({ kind, owner })).map(([key, json]) => [key, parse(json)] as const);

  async function send(write: Write): Promise<boolean> {
    const outcome = queue.add(write);
    if (write.type === 'put' || write.type === 'remove') feed.overtake(write, outcome);
    copies?.wrote(write);
    return (await outcome).changed;
  }

  const put = async (kind: Kind, owner: string, key: string, value: unknown, more?: object) =>
    void (await send({ type: 'put', kind, owner, key, json: stringify(value), ...more }));

  const asItem = ({ key, json }: Row): ChatItem => ({ id: key, value: parse(json) });

  return {
    queuesWrites: true,
    get unsaved() {
      return queue.length;
    },
    get error() {
      return queue.error;
    },
    subscribe: (listener) => queue.listeners.add(listener),
    close: () => closing.abort(),

    readStorage: async (scope) => ({
      entries: Object.fromEntries(await read('storage', scope)),
      corruptKeys: [],
    }),
    writeStorage: (scope, { key, value, writer }) => put('storage', scope, key, value, { writer }),
    async seedStorage(owner, seed) {
      const entries = Object.entries(seed).map<[string, string]>(([key, value]) => [
        key,
        stringify(value),
      ]);
      await send({ type: 'seed', owner, entries });
    },
    watchStorage: (owner, listener) =>
      feed.watch({ kind: 'storage', owner }, ({ key, json, writer }) => {
        if (writer !== null) listener({ key, value: parse(json), writer });
      }),

    readGrants: async (scope) => Object.fromEntries(await read('grants', scope)),
    async writeGrants(scope, grants) {
      const given = Object.entries(grants).filter(([, names]) => names);
      await Promise.all(given.map(([field, names]) => put('grants', scope, field, names)));
    },
    watchGrants: (owner, listener) =>
      feed.watch({ kind: 'grants', owner }, ({ key, json }) => listener({ [key]: parse(json) })),

    readRecords: async (chatId) => (await read('records', chatId)).map(([, record]) => record),
    writeRecord: (chatId, record, fields) => put('records', chatId, record.id, record, { fields }),
    deleteWidget: async (owner, key) => void (await send({ type: 'deleteWidget', owner, key })),
    watchRecords: (owner, listener) =>
      feed.watch({ kind: 'records', owner }, (row) => listener(asItem(row))),

    readItems: async (chatId, list) =>
      (await read(list, chatId)).map(([id, value]) => ({ id, value })),
    writeItem: (chatId, list, { id, value }) => put(list, chatId, id, value),
    removeItem: (owner, kind, key) => send({ type: 'remove', kind, owner, key }),
    watchItems: (owner, kind, listener) =>
      feed.watch({ kind, owner }, (row) => listener(asItem(row))),

    claim: (owner, key) => send({ type: 'claim', owner, key }),
    deleteChat: async (owner) => void (await send({ type: 'deleteChat', owner })),
  };
}
