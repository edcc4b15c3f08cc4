import { asStoreError, guardStore } from '../store/guard-store.ts';
import { chatScope, type StoreError, type WidgetStore } from '../store/widget-store.ts';
import type { Target } from '../target.ts';
import { throwIfAborted } from '../tools/abort.ts';
import type { CallbackContext, WidgetRequest } from '../tools/tool.ts';
import { newWidgetId, readRecord, RECORD_VERSION, type WidgetRecord } from './widget-record.ts';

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

/** The widgets of one chat, kept in step with the store. */
export class ChatWidgets {
  readonly chatId: string;
  all: readonly ChatWidget[] = [];
  skipped: readonly SkippedRecord[] = [];
  /** The store's last failure. The chat goes on in memory. */
  storeError: StoreError | undefined;
  closed = false;
  ready: Promise<void> = Promise.resolve();
  readonly #records = new Map<string, WidgetRecord>();
  readonly #store: WidgetStore;
  readonly #onChange: () => void;

  constructor(chatId: string, store: WidgetStore, onChange: () => void) {
    this.chatId = chatId;
    this.#store = guardStore(store);
    this.#onChange = onChange;
  }

  get(id: string): ChatWidget | undefined {
    return this.all.find((widget) => widget.id === id);
  }

  records(): WidgetRecord[] {
    return structuredClone([...this.#records.values()]);
  }

  /** Replays `saved` or, without it, the records in the store. */
  async load(saved?: readonly unknown[]): Promise<void> {
    try {
      saved ??= await this.#store.readRecords(this.chatId);
    } catch (error) {
      return this.#report(error);
    }
    const read = saved.map(readRecord);
    this.skipped = read.flatMap((reason, index) =>
      typeof reason === 'string' ? [{ index, reason }] : [],
    );
    for (const record of read) if (typeof record !== 'string') this.#put(record, true);
    this.#onChange();
  }

  async add(
    request: WidgetRequest & { target: Target },
    { signal, toolCallId }: CallbackContext,
  ): Promise<string> {
    const id = newWidgetId();
    const record: WidgetRecord = {
      version: RECORD_VERSION,
      id,
      ...request,
      createdAt: new Date().toISOString(),
      eventCount: 0,
      ...(toolCallId !== undefined && { toolCallId }),
    };
    try {
      await this.#write(record);
      throwIfAborted(signal);
    } catch (error) {
      // The model is told that this failed, so it must not appear after a reload.
      this.#store.deleteWidget(this.chatId, id).catch((failure) => this.#report(failure));
      throw error;
    }
    this.#put(record, false);
    this.#onChange();
    return id;
  }

  update(id: string, changes: Partial<WidgetRecord>): Promise<void> {
    const record = { ...this.#records.get(id)!, ...changes };
    this.#put(record, this.get(id)!.replayed);
    this.#onChange();
    return this.#store.writeRecord(this.chatId, record).catch((error) => this.#report(error));
  }

  async #write(record: WidgetRecord): Promise<void> {
    try {
      if (record.initialState) {
        await this.#store.seedStorage(chatScope(this.chatId, record.id), record.initialState);
      }
      await this.#store.writeRecord(this.chatId, record);
    } catch (error) {
      this.#report(error);
    }
  }

  #put(record: WidgetRecord, replayed: boolean): void {
    const scope = chatScope(this.chatId, record.id);
    const widget = { ...record, target: record.target ?? 'fa', scope, replayed };
    this.all = this.#records.has(record.id)
      ? this.all.map((other) => (other.id === record.id ? widget : other))
      : [...this.all, widget];
    this.#records.set(record.id, record);
  }

  #report(error: unknown): void {
    this.storeError = asStoreError(error);
    this.#onChange();
  }
}
