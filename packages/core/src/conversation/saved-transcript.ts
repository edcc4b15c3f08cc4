import { nextMoment, randomId } from '../ids.ts';
import { isObject } from '../json.ts';
import type { SkippedRecord } from '../session/chat-widgets.ts';
import type { ChatStore } from '../store/chat-store.ts';
import type { ChatItem } from '../store/widget-store.ts';
import type { TranscriptEntry } from './chat-agent.ts';
import { readEntry } from './read-entries.ts';
import type { Transcript } from './transcript.ts';

/** While a reply streams, it is written no more often than this. */
const STREAM_SAVE_MS = 1_000;

/** One item of the store's `transcript` list. */
interface Row {
  entry: TranscriptEntry;
  /** Orders the entries of all tabs. */
  place: number;
  /** Its run had not ended. If it is the last row when a chat is opened, that run was cut short. */
  live: boolean;
  writer: unknown;
}

function readRow({ id, value }: ChatItem): Row | string {
  if (!isObject(value) || typeof value.place !== 'number') return 'it cannot be read';
  const entry = readEntry(value.entry);
  if (typeof entry === 'string') return entry;
  return { entry: { ...entry, id }, place: value.place, live: !!value.live, writer: value.writer };
}

interface SavedOptions {
  /** The rows are read. `live` says that the last one's run had not ended. */
  onLoad(live: boolean, skipped: SkippedRecord[]): void;
  /** Another tab has written this entry. */
  onHear(entry: TranscriptEntry): void;
}

/** Keeps a transcript in the store, an item for each entry, and takes in what other tabs write. */
export class SavedTranscript {
  readonly ready: Promise<void>;
  loading = true;
  /** Resolves when the store has answered the latest write, or has taken it into its queue. */
  written: Promise<void> | undefined;
  readonly #chat: ChatStore;
  readonly #transcript: Transcript;
  readonly #writer = randomId();
  readonly #places = new Map<string, number>();
  /** The entries that were written or removed, here or elsewhere, since the chat was opened. */
  readonly #touched = new Set<string>();
  readonly #stops: (() => void)[];
  #lastPlace = 0;
  #streamSavedAt = 0;
  #closed = false;

  constructor(
    chat: ChatStore,
    transcript: Transcript,
    secretsReady: Promise<void>,
    options: SavedOptions,
  ) {
    this.#chat = chat;
    this.#transcript = transcript;
    const { store, chatId } = chat;
    this.#stops = [
      chat.watch<ChatItem>(
        (listener) => store.watchItems(chatId, 'transcript', listener),
        (item) => this.#hear(item, options),
      ),
      chat.watch(store.watchLoss, () =>
        transcript.entries.forEach((each) => this.save(each, false)),
      ),
    ];
    this.ready = chat
      .load(`transcript ${this.#writer}`, async () => {
        const [items] = await Promise.all([store.readItems(chatId, 'transcript'), secretsReady]);
        if (!this.#closed) this.#load(items, options);
      })
      .then(() => void (this.loading = false));
  }

  save(entry: TranscriptEntry, live: boolean): void {
    const { id } = entry;
    const { store, chatId } = this.#chat;
    const place = this.#places.get(id) ?? Math.max(nextMoment(), this.#lastPlace + 1);
    this.#place(id, place);
    this.#touched.add(id);
    const value: Row = { entry, place, live, writer: this.#writer };
    const saved = this.#chat.save(id, () => store.writeItem(chatId, 'transcript', { id, value }));
    if (!store.queuesWrites) this.written = saved;
  }

  /** For an entry that is growing: saves it if it is new, or has not been saved for a while. */
  saveStreaming(entry: TranscriptEntry): void {
    if (this.#places.has(entry.id) && Date.now() - this.#streamSavedAt < STREAM_SAVE_MS) return;
    this.#streamSavedAt = Date.now();
    this.save(entry, true);
  }

  remove(id: string): void {
    const { store, chatId } = this.#chat;
    this.#touched.add(id);
    void this.#chat.save(id, () => store.removeItem(chatId, 'transcript', id));
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#stops) stop();
  }

  #load(items: ChatItem[], { onLoad }: SavedOptions): void {
    const read = items.map(readRow);
    const rows = read.filter((row) => typeof row !== 'string');
    const stored = rows.filter(({ entry }) => !this.#touched.has(entry.id));
    for (const { entry, place } of stored) this.#place(entry.id, place);

    // Entries that the embedder gave and the store lacks are added, each after the one before it.
    let place = 0;
    const given = this.#transcript.entries.filter(({ id }) => {
      const isNew = !this.#places.has(id);
      this.#place(id, (place = this.#places.get(id) ?? place + 1));
      return isNew;
    });
    const masked = this.#transcript.merge(
      stored.map(({ entry }) => entry),
      this.#order,
    );
    const lastId = this.#transcript.entries.at(-1)?.id;
    const live = stored.some((row) => row.live && row.entry.id === lastId);
    for (const entry of [...given, ...masked]) this.save(entry, live && entry.id === lastId);
    const skipped = read.flatMap((reason, index) =>
      typeof reason === 'string' ? [{ index, reason }] : [],
    );
    onLoad(live, skipped);
  }

  #hear(item: ChatItem, { onHear }: SavedOptions): void {
    if (item.value === null) {
      this.#touched.add(item.id);
      return this.#transcript.remove([item.id]);
    }
    const row = readRow(item);
    if (typeof row === 'string' || row.writer === this.#writer) return;
    this.#touched.add(item.id);
    this.#place(item.id, row.place);
    this.#transcript.merge([row.entry], this.#order);
    onHear(row.entry);
  }

  #place(id: string, place: number): void {
    this.#places.set(id, place);
    this.#lastPlace = Math.max(this.#lastPlace, place);
  }

  readonly #order = (a: TranscriptEntry, b: TranscriptEntry): number => {
    const [first = 0, second = 0] = [this.#places.get(a.id), this.#places.get(b.id)];
    return first === 0 && second === 0 ? 0 : first - second || (a.id < b.id ? -1 : 1);
  };
}
