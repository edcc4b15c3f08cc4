import { nextMoment } from '../ids.ts';
import type { ChatStore } from '../store/chat-store.ts';
import { chatScope, type ChatItem } from '../store/widget-store.ts';
import type { Target } from '../target.ts';
import { throwIfAborted } from '../tools/abort.ts';
import type { CallbackContext, WidgetRequest } from '../tools/tool.ts';
import { readRecord, RECORD_VERSION, type WidgetRecord } from './widget-record.ts';

export interface ChatWidget extends WidgetRecord {
  target: Target;
  /** Names its storage and grants in the session's store. */
  scope: string;
  /** Loaded from a record, so it may not emit until the user touches it. */
  replayed: boolean;
}

export interface SkippedRecord {
  index: number;
  reason: string;
}

export interface WidgetsOptions {
  /** Replayed in place of the store's. */
  records: readonly unknown[] | undefined;
  onChange(): void;
  onChangeElsewhere(before: WidgetRecord, after: WidgetRecord): void;
}

/** The widgets of one chat, kept in step with the store and with other tabs. */
export class ChatWidgets {
  readonly chat: ChatStore;
  readonly ready: Promise<void>;
  skipped: readonly SkippedRecord[] = [];
  readonly #known = new Map<string, { record: WidgetRecord; widget: ChatWidget }>();
  /** Changes made here that the store has not confirmed. They stand over what is heard. */
  readonly #unconfirmed = new Map<string, Partial<WidgetRecord>>();
  /** The widgets made here. Word of one can come before its call has ended. */
  readonly #own = new Set<string>();
  readonly #options: WidgetsOptions;
  #all: readonly ChatWidget[] | undefined;

  constructor(chat: ChatStore, options: WidgetsOptions) {
    this.chat = chat;
    this.#options = options;
    const { store, chatId } = chat;
    const { records } = options;
    chat.watch<ChatItem>(
      (listener) => store.watchRecords(chatId, listener),
      (change) => this.#hear(change),
    );
    chat.watch(store.watchLoss, () => this.#known.forEach((_, id) => void this.#save(id, {})));
    this.ready = chat.load('records', async () =>
      this.#replay(records ?? (await store.readRecords(chatId))),
    );
  }

  get all(): readonly ChatWidget[] {
    return (this.#all ??= [...this.#known.values()].map(({ widget }) => widget));
  }

  get(id: string): ChatWidget | undefined {
    return this.#known.get(id)?.widget;
  }

  records(): WidgetRecord[] {
    return structuredClone([...this.#known.values()].map(({ record }) => record));
  }

  async add(
    request: WidgetRequest & { target: Target },
    { signal, toolCallId }: CallbackContext,
  ): Promise<string> {
    const { chat } = this;
    const id = `dm-${nextMoment().toString(36)}`;
    const record: WidgetRecord = {
      version: RECORD_VERSION,
      id,
      ...request,
      createdAt: new Date().toISOString(),
      eventCount: 0,
      ...(toolCallId !== undefined && { toolCallId }),
    };
    this.#own.add(id);
    const saved = chat.save(`record ${id}`, async () => {
      await Promise.all([
        record.initialState &&
          chat.store.seedStorage(chatScope(chat.chatId, id), record.initialState),
        chat.store.writeRecord(chat.chatId, record),
      ]);
    });
    // A store that is known to be down, or is far away, does not hold up drawing.
    if (!chat.error && !chat.store.queuesWrites) await saved;
    // The model is told that an aborted call failed, so it must not appear after a reload.
    if (signal.aborted)
      void chat.save(`record ${id}`, () => chat.store.deleteWidget(chat.chatId, id));
    throwIfAborted(signal);
    this.#put(record, false);
    this.#options.onChange();
    return id;
  }

  update(id: string, changes: Partial<WidgetRecord>): Promise<void> {
    const known = this.#known.get(id);
    if (!known) return Promise.resolve();
    this.#put({ ...known.record, ...changes }, known.widget.replayed);
    const saved = this.#save(id, changes);
    this.#options.onChange();
    return saved;
  }

  #save(id: string, changes: Partial<WidgetRecord>): Promise<void> {
    const { store, chatId } = this.chat;
    const unconfirmed = { ...this.#unconfirmed.get(id), ...changes };
    this.#unconfirmed.set(id, unconfirmed);
    return this.chat.save(`record ${id}`, async () => {
      const record = this.#known.get(id)?.record;
      const fields = Object.keys(unconfirmed) as (keyof WidgetRecord)[];
      if (record) await store.writeRecord(chatId, record, fields);
      if (this.#unconfirmed.get(id) === unconfirmed) this.#unconfirmed.delete(id);
    });
  }

  #replay(saved: readonly unknown[]): void {
    const read = saved.map(readRecord);
    this.skipped = read.flatMap((reason, index) =>
      typeof reason === 'string' ? [{ index, reason }] : [],
    );
    // What was heard or made while they were being read is the newer.
    const newer = [...this.#known];
    this.#known.clear();
    for (const record of read) if (typeof record !== 'string') this.#put(record, true);
    for (const [id, known] of newer) this.#known.set(id, known);
    this.#options.onChange();
  }

  #hear({ id, value }: ChatItem): void {
    const known = this.#known.get(id);
    if (!known && this.#own.has(id)) return;
    if (value === null) {
      if (!this.#known.delete(id)) return;
      this.#all = undefined;
      return this.#options.onChange();
    }
    const stored = readRecord(value);
    if (typeof stored === 'string') return;
    const record = readRecord({ ...stored, ...this.#unconfirmed.get(id) }) as WidgetRecord;
    if (known) {
      // Word of an earlier source can come late, and must not run it again.
      if ((record.revision ?? 0) < (known.record.revision ?? 0)) return;
      if (JSON.stringify(record) === JSON.stringify(readRecord(known.record))) return;
      this.#options.onChangeElsewhere(known.record, record);
    }
    this.#put(record, known?.widget.replayed ?? true);
    this.#options.onChange();
  }

  #put(record: WidgetRecord, replayed: boolean): void {
    const scope = chatScope(this.chat.chatId, record.id);
    const widget = { ...record, target: record.target ?? 'fa', scope, replayed };
    this.#known.set(record.id, { record, widget });
    this.#all = undefined;
  }
}
