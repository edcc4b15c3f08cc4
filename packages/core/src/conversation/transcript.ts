import type { Redaction } from '../secrets/redactor.ts';
import { ABORTED_TEXT } from '../tools/abort.ts';
import type { TranscriptEntry } from './chat-agent.ts';

function maskEntry(entry: TranscriptEntry, { redact, redactJson }: Redaction): TranscriptEntry {
  if (entry.role === 'widget') return { ...entry, title: redact(entry.title) };
  if (entry.role !== 'tool') return { ...entry, text: redact(entry.text) };
  const { call, result } = entry;
  return {
    ...entry,
    call: { ...call, arguments: redactJson(call.arguments) },
    ...(result && { result: { ...result, text: redact(result.text) } }),
  };
}

/** A call that was open when its transcript was saved will never end, and a model needs a result. */
function closeCall(entry: TranscriptEntry): TranscriptEntry {
  if (entry.role !== 'tool' || entry.result) return entry;
  const { id: toolCallId, name: toolName } = entry.call;
  return { ...entry, result: { toolCallId, toolName, text: ABORTED_TEXT, isError: true } };
}

/** A list of entries that never holds a known secret. */
export class Transcript {
  entries: readonly TranscriptEntry[];
  #lastId: number;
  readonly #secrets: Redaction;
  readonly #onChange: () => void;

  constructor(entries: readonly TranscriptEntry[], secrets: Redaction, onChange: () => void) {
    this.entries = entries.map((entry) => maskEntry(closeCall(entry), secrets));
    this.#lastId = entries.length;
    this.#secrets = secrets;
    this.#onChange = onChange;
  }

  newId(): string {
    const id = `entry-${++this.#lastId}`;
    return this.entries.some((entry) => entry.id === id) ? this.newId() : id;
  }

  /** Adds the entry, or replaces the one with its id. */
  put(plain: TranscriptEntry): void {
    const entry = maskEntry(plain, this.#secrets);
    const index = this.entries.findLastIndex(({ id }) => id === entry.id);
    this.#set(index === -1 ? [...this.entries, entry] : this.entries.with(index, entry));
  }

  /** Drops all but the first `count` entries. */
  keep(count: number): void {
    this.#set(this.entries.slice(0, count));
  }

  maskAgain(): void {
    this.#set(
      this.entries.map((entry) => {
        const masked = maskEntry(entry, this.#secrets);
        return JSON.stringify(masked) === JSON.stringify(entry) ? entry : masked;
      }),
    );
  }

  #set(entries: readonly TranscriptEntry[]): void {
    this.entries = entries;
    this.#onChange();
  }
}
